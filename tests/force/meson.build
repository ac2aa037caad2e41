engine_tests += files(
  'test-force-changes.c',
  'test-force-condition.c',
  'test-force-crew.c',
  'test-force-list.c',
  'test-force-random.c',
  'test-force-value.c',
  'test-merge.c',
)
