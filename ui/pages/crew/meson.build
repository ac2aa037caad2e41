ui_sources += files('field-row.c', 'fields.c', 'identity.c', 'option-choice.c', 'options-row.c', 'page.c')
ui_sources += gnome.compile_resources('crew-resources', 'crew.gresource.xml', c_name: 'muster_crew_ui')
