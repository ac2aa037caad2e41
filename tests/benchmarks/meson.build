benchmarks += files('bench-rules.c')
benchmarks += files('bench-catalogue.c')
benchmarks += files('bench-library.c')
window_benchmarks += files('bench-window.c')
