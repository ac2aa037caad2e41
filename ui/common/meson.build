ui_sources += files('compat.c', 'objects.c', 'page-window.c')
ui_sources += files('theme.c', 'typed-number.c')
ui_sources += files('hold.c', 'scale-row.c')
ui_sources += gnome.compile_resources('scale-row-resources', 'scale-row.gresource.xml', c_name: 'muster_scale_row_ui')
