ui_sources += files(
  'blank-list.c', 'compat.c', 'controls.c', 'discard.c', 'file-names.c', 'focus-keeper.c', 'focus.c', 'keys.c',
  'names.c', 'pace.c', 'page-window.c', 'rows.c', 'search.c', 'signals.c', 'theme.c', 'toolkit-clicks.c', 'toolkit-names.c',
  'toolkit-widths.c', 'toolkit.c', 'typed-number.c', 'unit-summary.c',
)
