ui_sources += files('bin-card.c', 'bomb-rack.c', 'page.c', 'presets-popover.c')
ui_sources += gnome.compile_resources('ammunition-resources', 'ammunition.gresource.xml', c_name: 'muster_ammunition_ui')
