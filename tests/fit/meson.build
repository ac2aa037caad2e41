engine_tests += files('test-fit.c')
