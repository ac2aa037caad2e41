engine_tests += files('test-formations.c', 'test-formations-corpus.c')
cli_tests += files('test-cli-formations.c')
window_tests += files('test-window-formations.c')
