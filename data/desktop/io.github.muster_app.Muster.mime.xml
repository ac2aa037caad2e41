<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-megamek-unit-list+xml">
    <comment>MegaMek unit list</comment>
    <sub-class-of type="application/xml"/>
    <generic-icon name="x-office-document"/>
    <glob pattern="*.mul"/>
  </mime-type>
</mime-info>
