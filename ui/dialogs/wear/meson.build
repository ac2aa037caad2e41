ui_sources += files('dialog.c')
ui_sources += gnome.compile_resources('wear-resources', 'wear.gresource.xml', c_name: 'muster_wear_ui')
