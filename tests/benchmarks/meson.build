benchmarks += files('bench-rules.c')
