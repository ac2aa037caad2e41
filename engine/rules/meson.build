engine_headers += files('../include/muster/condition.h', '../include/muster/score.h')
engine_sources += files(
  'ammunition-value.c', 'attribution.c', 'condition.c', 'crew-skill.c', 'equipment-value.c', 'hit-limits.c', 'protection.c',
  'force-value.c', 'roles.c', 'score.c', 'skill.c', 'speed.c', 'weapon-value.c',
  'aero/aero.c', 'aero/arcs.c',
  'mek/mek.c', 'mek/mek-explosives.c', 'mek/mek-heat.c', 'mek/mek-movement.c',
  'ground/battle-armor.c', 'ground/emplacement.c', 'ground/infantry.c', 'ground/protomek.c',
  'ground/rated-piloting.c', 'ground/vehicle.c',
)
engine_headers += files('../include/muster/loadout.h')
engine_sources += files('loadout.c')
engine_headers += files('../include/muster/alpha-strike.h')
engine_headers += files('../include/muster/metrics.h')
engine_sources += files('metrics/cluster.c', 'metrics/equipment-classes.c', 'metrics/firepower.c', 'metrics/metrics.c', 'metrics/stock.c')
subdir('cost')
engine_sources += files(
  'strike/abilities.c', 'strike/convert.c', 'strike/damage.c', 'strike/equipment.c', 'strike/hull.c', 'strike/movement.c',
  'strike/points.c', 'strike/specials.c', 'strike/weapons.c', 'strike/zones.c',
)
