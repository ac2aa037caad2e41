ui_sources += files('compare-dialog.c', 'compare-line.c', 'compare.c')
ui_sources += gnome.compile_resources('compare-resources', 'compare.gresource.xml', c_name: 'muster_compare_ui')
