paint_tests += files(
  'test-bars.c', 'test-card.c', 'test-hex-map.c', 'test-palette.c', 'test-paper.c', 'test-silhouette.c',
  'test-sprite.c',
)
