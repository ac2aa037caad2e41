ui_sources += files('editor.c', 'event-file.c', 'picker.c', 'rule-row.c')
ui_sources += gnome.compile_resources('event-resources', 'event.gresource.xml', c_name: 'muster_event_ui')
