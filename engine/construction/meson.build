engine_headers += files('../include/muster/design.h', '../include/muster/transporters.h')
engine_sources += files('transporters.c')
