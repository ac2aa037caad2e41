<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/welcome">
    <file>install-row.ui</file>
    <file>preferences.ui</file>
    <file>welcome.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>welcome.css</file>
  </gresource>
</gresources>
