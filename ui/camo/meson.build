ui_sources += files('choices.c', 'page.c', 'picker.c', 'thumbnail.c')
ui_sources += gnome.compile_resources('camo-resources', 'camo.gresource.xml', c_name: 'muster_camo_ui')
