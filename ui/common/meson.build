ui_sources += files('compat.c', 'objects.c', 'page-window.c')
ui_sources += files('theme.c')
