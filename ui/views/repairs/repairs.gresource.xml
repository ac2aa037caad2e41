<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/views/repairs">
    <file>best.ui</file>
    <file>card.ui</file>
    <file>totals.ui</file>
    <file>view.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>repairs.css</file>
  </gresource>
</gresources>
