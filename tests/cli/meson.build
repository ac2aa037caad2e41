cli_tests += files('test-cli-basics.c')
cli_tests += files('test-cli-print.c')
cli_tests += files('test-cli-locale.c')
cli_tests += files('test-cli-long-answers.c')
