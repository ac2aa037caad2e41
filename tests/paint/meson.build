paint_tests += files('test-bars.c', 'test-card.c', 'test-paper.c', 'test-silhouette.c', 'test-sprite.c')
