ui_sources += files('badge.c', 'dialog.c', 'suggestion-list.c')
ui_sources += gnome.compile_resources('formations-resources', 'formations.gresource.xml', c_name: 'muster_formations_ui')
