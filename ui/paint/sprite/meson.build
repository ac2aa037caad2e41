paint_sources += files('file.c', 'sprite.c', 'tint.c')
