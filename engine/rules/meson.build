engine_headers += files('../include/muster/condition.h', '../include/muster/score.h')
engine_sources += files('condition.c', 'hit-limits.c')
if fs.is_dir('../../data/equipment')
engine_sources += files(
  'ammunition-value.c', 'attribution.c', 'equipment-value.c', 'protection.c', 'roles.c', 'score.c', 'skill.c',
  'speed.c', 'weapon-value.c',
  'mek/mek.c', 'mek/mek-explosives.c', 'mek/mek-heat.c', 'mek/mek-movement.c',
)
endif
