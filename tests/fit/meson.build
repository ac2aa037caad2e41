engine_tests += files('test-fit.c')
benchmarks += files('bench-fit.c')
