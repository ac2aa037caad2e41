engine_tests += files('test-fit.c')
cli_tests += files('test-cli-fit.c')
window_tests += files('test-window-fit.c')
