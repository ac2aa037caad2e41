<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/views/check">
    <file>batch-row.ui</file>
    <file>batch-window.ui</file>
    <file>finding-row.ui</file>
    <file>view.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>check.css</file>
  </gresource>
</gresources>
