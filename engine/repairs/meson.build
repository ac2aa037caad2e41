engine_headers += files('../include/muster/repairs.h', '../include/muster/review.h')
engine_sources += files(
  'best.c',
  'edit.c',
  'export.c',
  'mend.c',
  'next-mission.c',
  'prices.c',
  'rank.c',
  'review.c',
  'survey.c',
  'words.c',
  'write-off.c',
)
