/* A verdict on each of many files, as an organiser needs for an event's entries.
 *
 * Signals
 *   open-requested  (GFile *) the player wants to see this one */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_BATCH_WINDOW (muster_batch_window_get_type())
G_DECLARE_FINAL_TYPE(MusterBatchWindow, muster_batch_window, MUSTER, BATCH_WINDOW, AdwApplicationWindow)

MusterBatchWindow *muster_batch_window_new(GtkApplication *application, MusterLibraryHolder *holder);

/* It has no list, and holds the library, edition and event that files are checked against. Borrowed. */
MusterSession *muster_batch_window_get_session(MusterBatchWindow *self);

/* A list, a folder of them, or an event's rules. All are checked again, off the main thread. */
void muster_batch_window_add(MusterBatchWindow *self, GFile *file);

G_END_DECLS
