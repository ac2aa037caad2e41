cli_tests += files('test-cli-basics.c')
