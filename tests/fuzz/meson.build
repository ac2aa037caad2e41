fuzzers += {'blk': files('design-checks.c', 'fuzz-blk.c'), 'mtf': files('design-checks.c', 'fuzz-mtf.c')}
