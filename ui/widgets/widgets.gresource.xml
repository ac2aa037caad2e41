<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/widgets">
    <file>picture-picker.ui</file>
    <file>scale-row.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>widgets.css</file>
  </gresource>
</gresources>
