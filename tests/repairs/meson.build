engine_tests += files('test-repairs.c', 'test-repairs-library.c', 'test-review.c')
cli_tests += files('test-cli-repairs.c')
window_tests += files('test-window-repairs.c')
benchmarks += files('bench-repairs.c')
