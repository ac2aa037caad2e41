engine_sources += files('apply.c', 'store.c')
engine_headers += files('../include/muster/presets.h')
