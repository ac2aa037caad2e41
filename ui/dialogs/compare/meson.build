ui_sources += files('compare.c', 'dialog.c', 'line.c')
ui_sources += gnome.compile_resources('compare-resources', 'compare.gresource.xml', c_name: 'muster_compare_ui')
