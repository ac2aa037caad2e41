cli_tests += files('test-conformance.c')
fuzzers += {'figure-table': files('fuzz-figure-table.c')}
