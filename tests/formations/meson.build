engine_tests += files('test-formations.c', 'test-formations-corpus.c')
cli_tests += files('test-cli-lance.c')
window_tests += files('test-window-lance.c')
