<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/dialogs/generate">
    <file>dialog.ui</file>
    <file>form.ui</file>
    <file>recruit-row.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>generate.css</file>
  </gresource>
</gresources>
