benchmarks += files('bench-rules.c')
benchmarks += files('bench-catalogue.c')
