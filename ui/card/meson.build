ui_sources += files('card-view.c')
