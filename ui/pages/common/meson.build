ui_sources += files('condition-edit.c', 'slider.c')
ui_sources += gnome.compile_resources('pages-resources', 'pages.gresource.xml', c_name: 'muster_pages_ui')
