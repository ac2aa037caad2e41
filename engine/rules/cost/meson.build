engine_headers += files('../../include/muster/cost.h')
engine_sources += files(
  'aerospace.c', 'armor.c', 'cost.c', 'engines.c', 'equipment.c', 'inventory.c', 'item-prices.c',
  'item-weights.c', 'meks.c', 'spares.c', 'troopers.c', 'vehicles.c',
)
