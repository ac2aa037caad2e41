engine_tests += files('test-report.c')
