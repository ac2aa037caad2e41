engine_tests += files('test-compare.c', 'test-match.c')
cli_tests += files('test-cli-diff.c')
window_tests += files('test-window-compare.c')
