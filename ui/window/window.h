/* The window of one unit list, or the welcome page until it has one. It expects the application actions
 * "new", "sample", "open-uri", "check-uris", "check-files", "preferences" and "quit". */
#pragma once

#include "session/storage.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_WINDOW (muster_window_get_type())
G_DECLARE_FINAL_TYPE(MusterWindow, muster_window, MUSTER, WINDOW, AdwApplicationWindow)

MusterWindow *muster_window_new(GtkApplication *application, MusterLibraryHolder *holder);

/* Both borrowed. Lists are opened through the storage. */
MusterSession *muster_window_get_session(MusterWindow *self);
MusterStorage *muster_window_get_storage(MusterWindow *self);

/* Waits a moment for a list that is loading, so that a new window appears complete. */
void muster_window_present(MusterWindow *self);

/* Gives the verdict on its list, once that is open. A list with errors always gets one. */
void muster_window_give_verdict(MusterWindow *self);

/* Adds every style sheet in the resources' styles folder to the display. */
void muster_load_styles(void);

G_END_DECLS
