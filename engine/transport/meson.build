engine_headers += files('../include/muster/ride-plan.h', '../include/muster/transport.h')
engine_sources += files('assign.c', 'demands.c', 'edit.c', 'holds.c', 'manifest.c', 'plan.c', 'rides.c', 'words.c')
