ui_sources += files('dialog.c', 'row.c')
ui_sources += gnome.compile_resources('fit-resources', 'fit.gresource.xml', c_name: 'muster_fit_ui')
