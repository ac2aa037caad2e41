engine_sources += files(
  'archive.c',
  'carry.c',
  'debrief.c',
  'reading.c',
  'stage.c',
  'store.c',
  'words.c',
  'writing.c',
)
engine_headers += files('../include/muster/campaign.h', '../include/muster/debrief.h')
