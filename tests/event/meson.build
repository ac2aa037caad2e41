engine_tests += files('test-event-file.c', 'test-event-judge.c')
cli_tests += files('test-cli-event.c')
window_tests += files('test-window-event.c')
