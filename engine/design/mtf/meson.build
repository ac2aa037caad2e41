engine_sources += files('mtf.c', 'mtf-header.c', 'mtf-implied.c', 'mtf-scan.c', 'mtf-slots.c')
