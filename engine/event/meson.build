engine_headers += files('../include/muster/event.h')
engine_sources += files('event-text.c', 'event.c', 'judge.c', 'rule-words.c')
