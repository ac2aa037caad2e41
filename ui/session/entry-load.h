/* Reads the design behind a library entry, off the main thread. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

/* LIBRARY is kept until DONE has returned. */
void muster_entry_load(MusterLibrary *library, const MusterEntry *entry, GAsyncReadyCallback done,
                       gpointer data);
/* The design belongs to the library. ENTRY, which may be NULL, is set to the one asked for. */
const MusterDesign *muster_entry_load_finish(GAsyncResult *result, const MusterEntry **entry, GError **error);

/* Adds it after the current unit, once it is read. It reports its own failure. */
void muster_entry_add_to_force(MusterSession *session, MusterLibrary *library, const MusterEntry *entry);

G_END_DECLS
