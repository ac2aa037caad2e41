<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/window">
    <file>contrast.css</file>
    <file>notice-bar.ui</file>
    <file>unit-pane.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster_app/Muster/styles">
    <file>window.css</file>
  </gresource>
</gresources>
