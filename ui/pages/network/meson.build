ui_sources += files('actions.c', 'page.c')
ui_sources += gnome.compile_resources('network-resources', 'network.gresource.xml', c_name: 'muster_network_ui')
