cli_tests += files('test-conformance.c')
