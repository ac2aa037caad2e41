engine_headers += files('../include/muster/generate.h')
engine_sources += files(
  'names.c',
  'organise.c',
  'pool.c',
  'proposal.c',
  'roll.c',
  'search.c',
  'structure.c',
  'write.c',
)
