<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/dialogs/event">
    <file>editor.ui</file>
    <file>picker.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>event.css</file>
  </gresource>
</gresources>
