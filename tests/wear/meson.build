engine_tests += files('test-wear.c', 'test-wear-rules.c')
cli_tests += files('test-cli-wear.c')
