<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/views/campaign">
    <file>debrief-dialog.ui</file>
    <file>view.ui</file>
  </gresource>
</gresources>
