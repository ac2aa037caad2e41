ui_sources += files(
  'about.c', 'commands.c', 'first-frame.c', 'notice-bar.c', 'panes.c', 'shortcuts.c', 'styles.c', 'unit-pane.c',
  'views.c', 'window.c', 'window-actions.c', 'window-choices.c', 'window-editor.c', 'window-focus.c',
  'window-opening.c', 'window-saving.c',
)
ui_sources += gnome.compile_resources('window-resources', 'window.gresource.xml', c_name: 'muster_window_ui')
ui_sources += app_icon_resources
