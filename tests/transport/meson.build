engine_tests += files('test-ride-plan.c', 'test-transport.c', 'test-transport-large.c')
cli_tests += files('test-cli-transport.c')
window_tests += files('test-window-transport.c')
window_benchmarks += files('bench-window-transport.c')
