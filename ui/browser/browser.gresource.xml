<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/browser">
    <file>facet-button.ui</file>
    <file>filter-panel.ui</file>
    <file>range-row.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>browser.css</file>
  </gresource>
</gresources>
