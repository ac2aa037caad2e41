engine_tests += files('test-repairs.c', 'test-repairs-library.c', 'test-review.c')
cli_tests += files('test-cli-repairs.c')
window_tests += files('test-window-after-action.c', 'test-window-repairs.c', 'test-window-review-keys.c')
window_benchmarks += files('bench-window-repairs.c')
