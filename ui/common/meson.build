ui_sources += files('compat.c', 'objects.c', 'page-window.c')
