engine_tests += files('test-check-batch.c', 'test-check-cases.c', 'test-check-fixing.c')
cli_tests += files('test-cli-check.c')
window_tests += files('test-window-check.c', 'test-window-entries-keys.c')
