/* The file behind a session's event rules. The disk is read and written off the main thread, and failures are
 * shown over PARENT's window. Each step that would drop unsaved rules asks first. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

/* By its name alone. */
gboolean muster_is_event_file(GFile *file);

gboolean muster_event_file_is_unsaved(MusterSession *session);
/* "spring.muster-event", "Kept with this list", "Not saved". Caller frees. */
char *muster_event_file_dup_state(MusterSession *session);

void muster_event_file_choose(MusterSession *session, GtkWidget *parent);
void muster_event_file_open(MusterSession *session, GtkWidget *parent, GFile *file);
void muster_event_file_remove(MusterSession *session, GtkWidget *parent);
/* Takes LENDER's rules, if it has any, unless unsaved ones would be lost. Saving them is left to LENDER. */
void muster_event_file_borrow(MusterSession *session, MusterSession *lender);
/* They are so, edited or not, until they are saved, replaced or removed. */
gboolean muster_event_file_is_borrowed(MusterSession *session);
void muster_event_file_treat_as_borrowed(MusterSession *session);

/* Says that SESSION is a list's, whose window remembers rules that have no file of their own. */
void muster_event_file_keep_with_list(MusterSession *session);
gboolean muster_event_file_has_list(MusterSession *session);
/* What is to be remembered: the rules as their FILE has them, or as they are if they have none. Both are
 * borrowed, and may be NULL. */
const MusterEvent *muster_event_file_get_lasting(MusterSession *session, GFile **file);
/* Brings that back at once from its TEXT, and then reads FILE, if there is one, in case it has changed. */
void muster_event_file_restore(MusterSession *session, GtkWidget *parent, const char *text, GFile *file);

/* For a close request. With rules that would be lost it is FALSE, and WINDOW is asked to close again once
 * they are saved or discarded. */
gboolean muster_event_file_may_close(MusterSession *session, GtkWidget *window);

/* Asks where, if the rules have no file yet. It never overwrites what another program wrote. */
void muster_event_file_save(MusterSession *session, GtkWidget *parent);
void muster_event_file_save_as(MusterSession *session, GtkWidget *parent);

G_END_DECLS
