ui_sources += files('compat.c')
