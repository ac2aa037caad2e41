engine_headers += files('../include/muster/roster.h', '../include/muster/sheet.h')
engine_sources += files('armament.c', 'blows.c', 'charts.c', 'roster.c', 'sheet.c', 'slots.c', 'tables.c')
