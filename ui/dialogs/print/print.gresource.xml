<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/dialogs/print">
    <file>dialog.ui</file>
  </gresource>
</gresources>
