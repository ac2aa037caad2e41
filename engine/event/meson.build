engine_sources += files('event.c', 'event-text.c', 'judge.c', 'rule-words.c')
engine_headers += files('../include/muster/event.h')
