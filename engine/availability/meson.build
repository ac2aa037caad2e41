engine_headers += files('../include/muster/availability.h')
engine_sources += files(
  'availability.c',
  'era.c',
  'faction-files.c',
  'factions.c',
  'table-file.c',
  'tech-shares.c',
  'weights.c',
)
