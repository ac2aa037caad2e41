engine_headers += files('../include/muster/presets.h')
engine_sources += files('apply.c', 'store.c')
