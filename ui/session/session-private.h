/* What session.c and work.c share. */
#pragma once

#include "session/selection.h"
#include "session/work.h"

struct _MusterSession {
    GObject parent_instance;

    MusterLibraryHolder *holder;
    MusterForce *force;
    guint watch;
    MusterSelection selection;
    int budget;
    MusterEvent *event;
    int chosen_edition;
    char *faction;

    AdwToast *toast; /* weak; the latest */
    guint64 toast_revision;

    int most_units;  /* that the force has had, and so that an undo may bring back */
    GThread *worker; /* while it has the force */
    gpointer work_owner;
    int worker_ended; /* atomic */
    GQueue waiting;   /* the calls that muster_session_when_free() has put off */
    guint waiting_source;
    gboolean saving, holds_inbox;
};

/* Waits for the worker, if there is one, and tells of what it did. */
void muster_session_reclaim(MusterSession *self);
void muster_session_forget_waiting(MusterSession *self);
