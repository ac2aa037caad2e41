<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/common">
    <file>scale-row.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>scale-row.css</file>
  </gresource>
</gresources>
