engine_headers += files('../include/muster/filter.h', '../include/muster/tags.h')
engine_sources += files('column.c', 'factions.c', 'fields.c', 'figures.c', 'filter.c', 'quirk-names.c', 'tags.c', 'terms.c', 'vocabularies.c')
