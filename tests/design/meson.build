engine_tests += files('test-aero-blk.c', 'test-blk.c', 'test-mtf.c', 'test-refit.c')
