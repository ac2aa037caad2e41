engine_headers += files(
  '../include/muster/draw.h',
  '../include/muster/faction-counts.h',
  '../include/muster/filter.h',
  '../include/muster/tags.h',
)
engine_sources += files(
  'column.c',
  'draw.c',
  'faction-counts.c',
  'factions.c',
  'fields.c',
  'figures.c',
  'filter.c',
  'quirk-names.c',
  'sort.c',
  'tags.c',
  'terms.c',
  'vocabularies.c',
)
