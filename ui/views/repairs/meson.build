ui_sources += files('best.c', 'card.c', 'export.c', 'repair-row.c', 'salvage.c', 'totals.c', 'view.c')
ui_sources += gnome.compile_resources('repairs-resources', 'repairs.gresource.xml', c_name: 'muster_repairs_ui')
