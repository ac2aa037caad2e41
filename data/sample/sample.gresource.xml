<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster_app/Muster/sample">
    <file>data/forcegenerator/3025.xml</file>
    <file>data/forcegenerator/3060.xml</file>
    <file>data/forcegenerator/faction_rules/MOOR.xml</file>
    <file>data/forcegenerator/factions.xml</file>
    <file>data/images/camo/Parade/Azure.png</file>
    <file>data/images/camo/Parade/Crimson.png</file>
    <file>data/images/camo/Terrain/Desert.png</file>
    <file>data/images/camo/Terrain/Tundra.png</file>
    <file>data/images/camo/Terrain/Urban.png</file>
    <file>data/images/camo/Terrain/Woodland.png</file>
    <file>data/mekfiles/Aurochs Battle Tank.blk</file>
    <file>data/mekfiles/Avocet AVC-2L.mtf</file>
    <file>data/mekfiles/Bittern BTN-8M.mtf</file>
    <file>data/mekfiles/Capercaillie CPC-9A.mtf</file>
    <file>data/mekfiles/Coracle (2760).blk</file>
    <file>data/mekfiles/Corncrake CRK-7B.mtf</file>
    <file>data/mekfiles/Dotterel DTR-4C.mtf</file>
    <file>data/mekfiles/Dunlin DNL-1A.mtf</file>
    <file>data/mekfiles/Fieldfare FDF-3.blk</file>
    <file>data/mekfiles/Godwit GDW-6C.mtf</file>
    <file>data/mekfiles/Lacewing Gunship.blk</file>
    <file>data/mekfiles/Levy Platoon (Rifle).blk</file>
    <file>data/mekfiles/Pangolin PGN-5Q.mtf</file>
    <file>data/mekfiles/Pathfinder Jump Platoon (Laser).blk</file>
    <file>data/mekfiles/Ptarmigan Prime.mtf</file>
    <file>data/mekfiles/Sandpiper Hover Carrier.blk</file>
    <file>data/mekfiles/Shrew.blk</file>
    <file>data/mekfiles/Stonechat STC-2J.mtf</file>
    <file>data/mekfiles/Teasel Missile Truck.blk</file>
    <file>data/mekfiles/Whimbrel WHM-3K.mtf</file>
    <file>data/mekfiles/Woodlouse Battle Armor [Laser](Sqd4).blk</file>
    <file>sample-force.mul</file>
    <file>sample-result.mul</file>
  </gresource>
</gresources>
