/* Work on a session's force that takes long if the list is long. Then the force is lent to a worker thread,
 * and the window stays alive meanwhile. Quick work is all done before the call returns.
 *
 * Every call that gets the force, a unit or the selection from the session first waits for the worker, so the
 * two threads never share them. What runs unasked, from a timer or a layout, keeps from waiting by putting
 * itself off while the session is `working`, and so must whatever has kept a pointer into the force. The
 * player's input is put off by input-queue.h, and all else from outside by inbox.h. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

/* Fewer than this are quickly dealt with, whatever is done to them. */
#define MUSTER_MANY_UNITS 300

typedef struct MusterWork MusterWork;
struct MusterWork {
    /* It may touch nothing but this struct and what that holds. It sets `error` if it fails. */
    gboolean (*run)(MusterWork *work);
    /* On the main thread, if that returned TRUE, once the session has told of any change. May be NULL. */
    void (*done)(MusterWork *work);
    const char *heading; /* of the alert if it fails; with none, that is a toast */
    gboolean whole_list; /* its cost goes by the list, and not by `units` */
    int other_units;     /* that add to that, from another list */
    gboolean slow;       /* even on a short list */

    /* For the two functions. */
    gpointer owner; /* an object, which is kept alive, or NULL */
    int number;
    gpointer data; /* taken */
    GDestroyNotify free_data;
    int *units, count; /* taken; if NULL, they become the selection */

    MusterSession *session;
    MusterForce *force;
    GError *error;
};

/* After any earlier work. Not inside muster_force_begin(). The caller must not use the force again without
 * asking the session for it. */
void muster_session_work(MusterSession *self, const MusterWork *request);
gboolean muster_session_is_working(MusterSession *self);
/* The owner of the work that is under way, or NULL. Borrowed. */
gpointer muster_session_get_work_owner(MusterSession *self);

/* For starting work from a signal or a drag. Calls FUNC with OWNER at once if the list is short and the
 * session not busy, and otherwise once, however often it is asked, when there is no work and nothing else to
 * do. Ends with OWNER. */
void muster_session_when_free(MusterSession *self, gpointer owner, MusterRefreshFunc func);
/* The same, but after all the other such calls too, so that FUNC sees what they come to. */
void muster_session_when_settled(MusterSession *self, gpointer owner, MusterRefreshFunc func);
/* Whether such a call has been put off, and has not yet begun. */
gboolean muster_session_will_call(MusterSession *self, gpointer owner, MusterRefreshFunc func);
/* Waits for all of that, so that what is shown is up to date. */
void muster_session_settle(MusterSession *self);
gboolean muster_session_is_long(MusterSession *self);
/* Whether an edit begun now would hold the main loop up, or act on what is no longer so. */
gboolean muster_session_is_busy(MusterSession *self);
/* No worker may have a document that is being saved, so a long list is busy meanwhile. */
void muster_session_set_saving(MusterSession *self, gboolean saving);
gboolean muster_session_is_saving(MusterSession *self);

/* Frees what is made from a list of that many UNITS, on a worker if they are many. */
void muster_free_aside(gpointer data, GDestroyNotify free_data, int units);

G_END_DECLS
