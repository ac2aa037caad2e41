engine_tests += files('test-presets.c')
cli_tests += files('test-cli-preset.c')
window_tests += files('test-window-presets.c')
