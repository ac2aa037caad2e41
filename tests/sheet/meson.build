engine_tests += files('test-sheet.c')
