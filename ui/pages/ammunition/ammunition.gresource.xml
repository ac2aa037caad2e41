<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/pages/ammunition">
    <file>bin-card.ui</file>
    <file>bomb-rack.ui</file>
    <file>page.ui</file>
    <file>presets-popover.ui</file>
  </gresource>
</gresources>
