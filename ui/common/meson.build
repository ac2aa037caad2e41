ui_sources += files(
  'blank-list.c', 'compat.c', 'controls.c', 'file-names.c', 'focus-keeper.c', 'focus.c', 'keys.c', 'names.c',
  'pace.c', 'page-window.c', 'rows.c', 'scale-row.c', 'signals.c', 'tab-stop.c', 'theme.c', 'toolkit-names.c',
  'toolkit.c', 'typed-number.c',
)
ui_sources += gnome.compile_resources('scale-row-resources', 'scale-row.gresource.xml', c_name: 'muster_scale_row_ui')
