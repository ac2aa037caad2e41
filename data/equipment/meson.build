equipment_tables = files(
  'ammunition.txt',
  'armor.txt',
  'bombs.txt',
  'capital-weapons.txt',
  'energy-weapons.txt',
  'fittings.txt',
  'gear.txt',
  'guns.txt',
  'infantry-support-weapons.txt',
  'infantry-weapons.txt',
  'long-range-missiles.txt',
  'missile-ammunition.txt',
  'missiles.txt',
)
munition_table = files('munitions.txt')
