<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/dialogs/formations">
    <file>dialog.ui</file>
    <file>suggestion-list.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>formations.css</file>
  </gresource>
</gresources>
