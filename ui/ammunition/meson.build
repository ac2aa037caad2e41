ui_sources += files(
  'ammunition-page.c',
  'bin-card.c',
  'bomb-rack.c',
  'presets-popover.c',
)
ui_sources += gnome.compile_resources('ammunition-resources', 'ammunition.gresource.xml', c_name: 'muster_ammunition_ui')
