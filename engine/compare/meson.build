engine_headers += files('../include/muster/compare.h', '../include/muster/match.h')
engine_sources += files('changes.c', 'compare.c', 'condition-changes.c', 'match.c', 'unit-changes.c')
