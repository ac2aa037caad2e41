ui_sources += files(
  'condition-edit.c',
  'damage-page.c',
  'diagram.c',
  'location-card.c',
  'slider.c',
  'slot-table.c',
  'systems-card.c',
)
ui_sources += gnome.compile_resources('damage-resources', 'damage.gresource.xml', c_name: 'muster_damage_ui')
