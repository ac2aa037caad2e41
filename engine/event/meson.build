engine_sources += files('event.c', 'event-text.c', 'rule-words.c')
if fs.exists('../check/meson.build')
  engine_sources += files('judge.c')
endif
engine_headers += files('../include/muster/event.h')
