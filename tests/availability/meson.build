engine_tests += files('test-availability.c')
