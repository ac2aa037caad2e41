engine_tests += files('test-attribution.c', 'test-mek-corpus.c', 'test-mek-value.c')
engine_tests += files('test-aero-value.c', 'test-trooper-value.c', 'test-vehicle-value.c')
engine_tests += files('test-cost.c')
engine_tests += files('test-strike-cards.c', 'test-strike-corpus.c')
