engine_tests += files('test-generate.c')
cli_tests += files('test-cli-generate.c')
window_tests += files('test-window-generate.c')
