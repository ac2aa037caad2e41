engine_headers += files('../include/muster/wear.h')
engine_sources += files('battle.c', 'course.c', 'criticals.c', 'even.c', 'hit-tables.c', 'search.c', 'wear.c')
