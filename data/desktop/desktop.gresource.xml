<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/icons/scalable/apps">
    <file>io.github.muster_app.Muster.svg</file>
    <file>io.github.muster_app.Muster-symbolic.svg</file>
  </gresource>
</gresources>
