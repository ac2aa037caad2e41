cli_tests += files('test-cli-basics.c', 'test-cli-locale.c', 'test-cli-long-answers.c', 'test-cli-print.c')
