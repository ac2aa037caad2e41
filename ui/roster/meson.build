ui_sources += files(
  'add-popover.c', 'model.c', 'moves.c', 'outline.c', 'roster.c', 'roster-actions.c', 'roster-drag.c', 'row.c',
  'summary.c', 'totals.c',
)
ui_sources += gnome.compile_resources('roster-resources', 'roster.gresource.xml', c_name: 'muster_roster_ui')
ui_sources += files('merge.c')
