paint_tests += files('test-sprite.c')
