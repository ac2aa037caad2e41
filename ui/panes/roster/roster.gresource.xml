<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/panes/roster">
    <file>add-popover.ui</file>
    <file>result-row.ui</file>
    <file>roster.ui</file>
    <file>row.ui</file>
    <file>totals.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>roster.css</file>
  </gresource>
</gresources>
