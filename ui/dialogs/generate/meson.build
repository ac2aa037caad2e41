ui_sources += files('dialog.c', 'form.c', 'recruit-row.c')
ui_sources += gnome.compile_resources('generate-resources', 'generate.gresource.xml', c_name: 'muster_generate_ui')
