paint_tests += files('test-sprite.c')
paint_tests += files('test-bars.c', 'test-silhouette.c')
paint_tests += files('test-card.c')
paint_tests += files('test-paper.c')
