<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/views/library">
    <file>detail.ui</file>
    <file>fielders.ui</file>
    <file>result-row.ui</file>
    <file>side-by-side.ui</file>
    <file>tag-editor.ui</file>
    <file>view.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>library.css</file>
  </gresource>
</gresources>
