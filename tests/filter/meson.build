engine_tests += files('test-filter.c', 'test-filter-corpus.c', 'test-tags.c')
cli_tests += files('test-cli-filter.c')
