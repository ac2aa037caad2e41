engine_tests += files('test-formations-corpus.c')
