engine_headers += files('../include/muster/generate.h')
engine_sources += files(
  'counts.c',
  'names.c',
  'organise.c',
  'pool.c',
  'proposal.c',
  'request.c',
  'roll.c',
  'search.c',
  'structure.c',
  'write.c',
)
