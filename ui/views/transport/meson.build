ui_sources += files('actions.c', 'card.c', 'map.c', 'planner.c', 'seats.c', 'view.c')
ui_sources += gnome.compile_resources('transport-resources', 'transport.gresource.xml', c_name: 'muster_transport_ui')
