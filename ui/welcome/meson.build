ui_sources += files('install-row.c', 'preferences.c', 'welcome.c')
ui_sources += gnome.compile_resources('welcome-resources', 'welcome.gresource.xml', c_name: 'muster_welcome_ui')
