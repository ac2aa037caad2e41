engine_headers += files('../include/muster/check.h')
engine_sources += files(
  'ammunition.c',
  'batch.c',
  'check.c',
  'crew.c',
  'design.c',
  'findings.c',
  'fittings.c',
  'fixes.c',
  'ids.c',
  'ill-formed.c',
  'lances.c',
  'links.c',
  'locations.c',
  'report.c',
  'slots.c',
  'values.c',
)
