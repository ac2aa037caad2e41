engine_tests += files('test-aero-blk.c', 'test-blk.c', 'test-mtf.c', 'test-names.c', 'test-refit.c')
