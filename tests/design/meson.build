engine_tests += files('test-blk.c', 'test-mtf.c', 'test-refit.c')
