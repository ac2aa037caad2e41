<?xml version='1.0' encoding='UTF-8'?>
<!-- Made-up factions for the sample designs. -->
<factions>
  <faction key='SHORE' name='Shore States' minor='false' clan='false'>
    <years>2700-</years>
    <ratingLevels>F,D,C,B,A</ratingLevels>
  </faction>
  <faction key='FEN' name='Fenland League' minor='false' clan='false'>
    <nameChange year='3058'>Fenland Union</nameChange>
    <years>2750-</years>
    <parentFaction>SHORE</parentFaction>
  </faction>
  <faction key='MOOR' name='High Moor Compact' minor='false' clan='false'>
    <years>2800-</years>
    <parentFaction>SHORE</parentFaction>
  </faction>
  <faction key='SKUA' name='Clan Skua' minor='false' clan='true'>
    <years>3040-</years>
    <ratingLevels>Garrison,Second Line,Front Line</ratingLevels>
  </faction>
</factions>
