<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="muster">
  <schema id="io.github.muster_app.Muster" path="/io/github/muster_app/Muster/">
    <key name="library" type="s">
      <default>''</default>
      <summary>MegaMek install</summary>
      <description>The folder that designs and pictures are read from. If empty, the newest install found is used.</description>
    </key>
    <key name="default-gunnery" type="i">
      <range min="0" max="8"/>
      <default>4</default>
      <summary>Gunnery skill of new units</summary>
    </key>
    <key name="default-piloting" type="i">
      <range min="0" max="8"/>
      <default>5</default>
      <summary>Piloting skill of new units</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>URIs of the files opened last, newest first</summary>
    </key>
    <key name="budgets" type="a{si}">
      <default>{}</default>
      <summary>The budget of each file that has one, by URI</summary>
    </key>
    <key name="editions" type="a{ss}">
      <default>{}</default>
      <summary>The rules edition chosen for each file that has one, by URI</summary>
    </key>
    <key name="factions" type="a{ss}">
      <default>{}</default>
      <summary>The faction of each file that has one, by URI</summary>
    </key>
    <key name="event-rules" type="a{ss}">
      <default>{}</default>
      <summary>The text of the event rules of each file that has them, by URI</summary>
    </key>
    <key name="event-files" type="a{ss}">
      <default>{}</default>
      <summary>The file that those rules came from, if any, by URI</summary>
    </key>
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>800</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
  </schema>
</schemalist>
