<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/dialogs/fit">
    <file>dialog.ui</file>
    <file>row.ui</file>
  </gresource>
</gresources>
