<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/pages/camo">
    <file>page.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>camo.css</file>
  </gresource>
</gresources>
