ui_sources += files('page.c')
ui_sources += gnome.compile_resources('camo-resources', 'camo.gresource.xml', c_name: 'muster_camo_ui')
