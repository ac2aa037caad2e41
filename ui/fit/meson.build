ui_sources += files('fit-dialog.c', 'fit-row.c')
ui_sources += gnome.compile_resources('fit-resources', 'fit.gresource.xml', c_name: 'muster_fit_ui')
