engine_sources += files('clusters.c', 'conformance.c', 'figure-table.c')
engine_headers += files('../include/muster/conformance.h')
