ui_sources += files(
  'add-popover.c', 'merge.c', 'model.c', 'moves.c', 'outline.c', 'roster-actions.c', 'roster-drag.c', 'roster.c',
  'row.c', 'totals.c',
)
ui_sources += gnome.compile_resources('roster-resources', 'roster.gresource.xml', c_name: 'muster_roster_ui')
