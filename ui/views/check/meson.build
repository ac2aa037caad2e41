ui_sources += files(
  'batch-row.c', 'batch-window.c', 'export.c', 'finding-row.c', 'listing.c', 'live-check.c', 'severity.c', 'view.c',
)
ui_sources += gnome.compile_resources('check-resources', 'check.gresource.xml', c_name: 'muster_check_ui')
