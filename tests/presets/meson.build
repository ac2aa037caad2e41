engine_tests += files('test-presets.c')
