engine_tests += files(
  'test-aero-value.c',
  'test-attribution.c',
  'test-condition-changes.c',
  'test-cost.c',
  'test-mek-corpus.c',
  'test-mek-value.c',
  'test-metrics.c',
  'test-strike-cards.c',
  'test-strike-corpus.c',
  'test-trooper-value.c',
  'test-vehicle-value.c',
)
