ui_sources += files(
  'disk-watch.c', 'drag.c', 'entry-load.c', 'follow.c', 'library-holder.c', 'loading.c', 'other-list.c', 'recent.c',
  'selection.c', 'session.c', 'sprite-view.c', 'storage.c', 'work.c',
)
