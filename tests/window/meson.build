window_tests += files('test-window-editing.c')
window_tests += files('test-window-files.c')
window_tests += files('test-window-recovery.c')
window_tests += files('test-window-roster.c')
