engine_tests += files('test-check-batch.c', 'test-check-cases.c', 'test-check-fixing.c')
cli_tests += files('test-cli-check.c')
window_tests += files('test-window-check.c', 'test-window-entries-keys.c')
window_support_sources += files('../support/file-drag.c', '../support/toolkit-leaks.c')
fuzzers += {'check': files('../fuzz/fuzz-check.c')}
benchmarks += files('../benchmarks/bench-check.c')
window_support_sources += files('../support/file-chooser.c')
