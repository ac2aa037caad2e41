<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/fit">
    <file>fit-dialog.ui</file>
    <file>fit-row.ui</file>
  </gresource>
</gresources>
