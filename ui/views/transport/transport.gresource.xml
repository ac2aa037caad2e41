<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/views/transport">
    <file>card.ui</file>
    <file>planner.ui</file>
    <file>seats.ui</file>
    <file>view.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>transport.css</file>
  </gresource>
</gresources>
