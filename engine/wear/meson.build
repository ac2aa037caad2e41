engine_sources += files('battle.c', 'course.c', 'criticals.c', 'even.c', 'hit-tables.c', 'search.c', 'wear.c')
engine_headers += files('../include/muster/dice.h', '../include/muster/wear.h')
