engine_tests += files('test-attribution.c', 'test-mek-corpus.c', 'test-mek-value.c')
