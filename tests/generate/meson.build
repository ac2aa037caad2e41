engine_tests += files('test-availability.c', 'test-generate.c')
cli_tests += files('test-cli-generate.c')
window_tests += files('test-window-generate.c')
benchmarks += files('bench-generate.c')
fuzzers += {'tables': files('fuzz-tables.c')}
