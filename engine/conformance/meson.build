engine_headers += files('../include/muster/conformance.h')
engine_sources += files('clusters.c', 'conformance.c', 'figure-table.c')
