<all parent="B">
<faction key="A" name="A|a"><nameChange year="3010">Aa</nameChange><years>2500-2600,3000-</years><ratingLevels>C,B,A</ratingLevels><parentFaction>B,C</parentFaction></faction>
<faction key="B" clan="true"><ratingLevels>A</ratingLevels><parentFaction>A</parentFaction></faction>
<factions><faction key="A"><pctOmni>0,5,9</pctOmni><pctSL unitType="Vehicle">1</pctSL><techMargin>3</techMargin></faction></factions>
<units><chassis name="Avocet" unitType="Mek"><availability>A:5+:3010,B!A:8!B:2,General:3-</availability>
<model name="AVC-2L"><roles>urban</roles><availability>General:8</availability></model></chassis></units>
<force eschelon="%COMPANY%" eschName="Band" ifDateBetween="3000,"><subforces><subforce num="2">%STAR%^</subforce></subforces></force>
<force eschelon="%STAR%" eschName="Hand" ifUnitType="Mek|Tank"><subforces><subforceOption ifWeightClass="M"><option weight="2" weightClass="L,M,M">%ELEMENT%</option></subforceOption></subforces></force>
1,Reed,3
</all>
