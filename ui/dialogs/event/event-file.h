/* The file behind a session's event rules. The disk is read and written off the main thread, and failures are
 * shown over PARENT's window. Each step that would drop unsaved rules asks first. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

/* By its name alone. */
gboolean muster_is_event_file(GFile *file);

gboolean muster_event_file_is_unsaved(MusterSession *session);
/* "spring.muster-event", "Not saved". Caller frees. */
char *muster_event_file_dup_state(MusterSession *session);

void muster_event_file_choose(MusterSession *session, GtkWidget *parent);
void muster_event_file_open(MusterSession *session, GtkWidget *parent, GFile *file);
void muster_event_file_remove(MusterSession *session, GtkWidget *parent);
/* Takes LENDER's rules, if it has any, unless unsaved ones would be lost. Saving them is left to LENDER. */
void muster_event_file_borrow(MusterSession *session, MusterSession *lender);

/* For a close request. With unsaved rules it is FALSE, and WINDOW is asked to close again once they are saved
 * or discarded. */
gboolean muster_event_file_may_close(MusterSession *session, GtkWidget *window);

/* Asks where, if the rules have no file yet. It never overwrites what another program wrote. */
void muster_event_file_save(MusterSession *session, GtkWidget *parent);
void muster_event_file_save_as(MusterSession *session, GtkWidget *parent);

G_END_DECLS
