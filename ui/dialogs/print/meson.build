ui_sources += files('dialog.c', 'output.c')
ui_sources += gnome.compile_resources('print-resources', 'print.gresource.xml', c_name: 'muster_print_ui')
