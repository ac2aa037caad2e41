engine_tests += files('test-mtf.c')
