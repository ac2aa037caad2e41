ui_sources += files('editions.c', 'panel.c', 'working.c')
ui_sources += gnome.compile_resources('value-resources', 'value.gresource.xml', c_name: 'muster_value_ui')
