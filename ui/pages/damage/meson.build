ui_sources += files('location-card.c', 'page.c', 'slot-table.c', 'systems-card.c')
ui_sources += gnome.compile_resources('damage-resources', 'damage.gresource.xml', c_name: 'muster_damage_ui')
