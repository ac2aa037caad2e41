fuzzers += {'mtf': files('fuzz-mtf.c')}
