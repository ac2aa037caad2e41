ui_sources += files(
  'chip.c', 'detail.c', 'facts.c', 'fielders.c', 'result-list.c', 'result-row.c', 'side-by-side.c', 'tag-editor.c',
  'view.c',
)
ui_sources += gnome.compile_resources('library-resources', 'library.gresource.xml', c_name: 'muster_library_ui')
