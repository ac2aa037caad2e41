window_support_sources = files(
  'after-action.c', 'bus.c', 'crew-pages.c', 'event-editor.c', 'file-chooser.c', 'file-drag.c', 'find.c', 'keyboard.c',
  'long-list.c', 'own-install.c', 'spoken.c', 'toolkit-leaks.c', 'tour.c', 'unit-pages.c', 'window.c', 'xdotool.c',
)
