ui_sources += files(
  'disk-watch.c', 'drag.c', 'entry-load.c', 'files.c', 'follow.c', 'inbox.c', 'input-queue.c', 'library-holder.c',
  'loading.c', 'messages.c', 'recent.c', 'selection.c', 'session.c', 'snapshot.c', 'storage.c', 'work.c',
)
