engine_headers += files('../include/muster/campaign.h', '../include/muster/debrief.h')
engine_sources += files(
  'carry.c',
  'debrief.c',
  'export.c',
  'readiness.c',
  'reading.c',
  'stage.c',
  'store.c',
  'words.c',
  'writing.c',
)
