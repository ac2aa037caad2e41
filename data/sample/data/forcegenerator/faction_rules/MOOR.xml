<?xml version='1.0' encoding='UTF-8'?>
<ruleset faction="MOOR">
  <force eschelon="%COMPANY%" eschName="Squadron">
    <subforces><subforce num="2">%LANCE%</subforce></subforces>
  </force>
  <force eschelon="%LANCE%" eschName="Troop">
    <subforces><subforce num="3">%ELEMENT%</subforce></subforces>
  </force>
</ruleset>
