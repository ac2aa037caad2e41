<?xml version='1.0' encoding='UTF-8'?>
<ratgen>
  <units>
    <chassis name='Avocet' unitType='Mek'>
      <availability>General:6,FEN:8</availability>
      <model name='AVC-2L'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Bittern' unitType='Mek'>
      <availability>SHORE:6+,SKUA:2</availability>
      <model name='BTN-8M'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Capercaillie' unitType='Mek'>
      <availability>General:3,MOOR:6</availability>
      <model name='CPC-9A'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Corncrake' unitType='Mek'>
      <availability>General:5</availability>
      <model name='CRK-7B'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Dotterel' unitType='Mek'>
      <availability>SHORE:6+</availability>
      <model name='DTR-4C'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Dunlin' unitType='Mek'>
      <availability>SHORE:6-,SKUA:2-</availability>
      <model name='DNL-1A'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Godwit' unitType='Mek'>
      <availability>FEN:7,MOOR:3</availability>
      <model name='GDW-6C'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Pangolin' unitType='Mek'>
      <availability>MOOR:6,SKUA:3</availability>
      <model name='PGN-5Q'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Ptarmigan' unitType='Mek'>
      <availability>SKUA:9+,FEN:1:3065</availability>
      <model name='Prime'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Stonechat' unitType='Mek'>
      <availability>General:6</availability>
      <model name='STC-2J'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Whimbrel' unitType='Mek'>
      <availability>General:7</availability>
      <model name='WHM-3K'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Aurochs Battle Tank' unitType='Tank'>
      <availability>SHORE:6,MOOR:8</availability>
      <model name=''><availability>General:8</availability></model>
    </chassis>
    <chassis name='Sandpiper Hover Carrier' unitType='Tank'>
      <availability>SHORE:4,FEN:8</availability>
      <model name=''><availability>General:8</availability></model>
    </chassis>
    <chassis name='Teasel Missile Truck' unitType='Tank'>
      <availability>SHORE:6-</availability>
      <model name=''><availability>General:8</availability></model>
    </chassis>
    <chassis name='Lacewing Gunship' unitType='VTOL'>
      <availability>General:5</availability>
      <model name=''><availability>General:8</availability></model>
    </chassis>
    <chassis name='Levy Platoon' unitType='Infantry'>
      <availability>SHORE:9-</availability>
      <model name='(Rifle)'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Pathfinder Jump Platoon' unitType='Infantry'>
      <availability>General:5+</availability>
      <model name='(Laser)'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Woodlouse Battle Armor' unitType='BattleArmor'>
      <availability>SKUA:8,SHORE:4+</availability>
      <model name='[Laser](Sqd4)'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Shrew' unitType='ProtoMek'>
      <availability>SKUA:5</availability>
      <model name=''><availability>General:8</availability></model>
    </chassis>
    <chassis name='Fieldfare' unitType='Aero'>
      <availability>General:6</availability>
      <model name='FDF-3'><availability>General:8</availability></model>
    </chassis>
    <chassis name='Coracle' unitType='Dropship'>
      <availability>General:5</availability>
      <model name='(2760)'><availability>General:8</availability></model>
    </chassis>
  </units>
</ratgen>
