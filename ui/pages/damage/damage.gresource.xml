<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/pages/damage">
    <file>location-card.ui</file>
    <file>page.ui</file>
    <file>slot-table.ui</file>
    <file>systems-card.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>damage.css</file>
  </gresource>
</gresources>
