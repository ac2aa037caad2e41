ui_sources += files(
  'blank-list.c', 'column.c', 'compat.c', 'controls.c', 'file-names.c', 'focus-keeper.c', 'focus.c',
  'keys.c', 'list-item.c', 'names.c', 'pace.c', 'page-window.c', 'rows.c', 'signals.c', 'theme.c', 'toolkit-names.c',
  'toolkit.c', 'typed-number.c', 'unit-summary.c',
)
