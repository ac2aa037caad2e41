/* Keeps a widget up to date with its session, but only while it can be seen. */
#include "common/signals.h"
#include "session/session.h"

#define MUSTER_TYPE_FOLLOWER (muster_follower_get_type())
G_DECLARE_FINAL_TYPE(MusterFollower, muster_follower, MUSTER, FOLLOWER, GObject)

struct _MusterFollower {
    GObject parent_instance;

    GtkWidget *widget; /* which owns it */
    MusterFollow what;
    MusterRefreshFunc refresh;
    gboolean stale;
};

G_DEFINE_FINAL_TYPE(MusterFollower, muster_follower, G_TYPE_OBJECT)

static void muster_follower_class_init(MusterFollowerClass *class)
{
}

static void muster_follower_init(MusterFollower *self)
{
    self->stale = TRUE;
}

static void catch_up(MusterFollower *self)
{
    if (!self->stale || !gtk_widget_get_mapped(self->widget))
        return;
    self->stale = FALSE;
    self->refresh(self->widget);
}

static void mark_stale(MusterFollower *self)
{
    self->stale = TRUE;
}

static void invalidate(MusterFollower *self)
{
    mark_stale(self);
    catch_up(self);
}

static gboolean touches(const MusterForceChange *change, const MusterUnit *unit)
{
    for (int i = 0; unit && i < change->count; i++)
        if (change->units[i] == unit->index)
            return TRUE;
    return FALSE;
}

static void units_changed_cb(MusterFollower *self, const MusterForceChange *change, MusterSession *session)
{
    if (self->what & MUSTER_FOLLOW_UNITS ||
        (self->what & MUSTER_FOLLOW_CURRENT && touches(change, muster_session_get_current(session))))
        invalidate(self);
}

static void release(gpointer follower, GClosure *closure)
{
    g_object_unref(follower);
}

void muster_session_follow(MusterSession *session, GtkWidget *widget, MusterFollow what,
                           MusterRefreshFunc refresh)
{
    MusterFollower *self = g_object_new(MUSTER_TYPE_FOLLOWER, NULL);
    self->widget = widget;
    self->what = what;
    self->refresh = refresh;
    g_signal_connect_data(widget, "map", G_CALLBACK(catch_up), self, release,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);

    if (what & MUSTER_FOLLOW_SHOWING)
        g_signal_connect_swapped(widget, "unmap", G_CALLBACK(mark_stale), self);
    muster_listen(session, "list-changed", G_CALLBACK(invalidate), self);
    muster_listen(session, "units-changed", G_CALLBACK(units_changed_cb), self);
    if (what & MUSTER_FOLLOW_CURRENT)
        muster_listen(session, "selection-changed", G_CALLBACK(invalidate), self);
    if (what & MUSTER_FOLLOW_PREVIEWS)
        muster_listen(session, "previewed", G_CALLBACK(invalidate), self);
    if (what & MUSTER_FOLLOW_EVENT)
        muster_listen(session, "event-changed", G_CALLBACK(invalidate), self);
    if (what & MUSTER_FOLLOW_BUDGET)
        muster_listen(session, "notify::budget", G_CALLBACK(invalidate), self);
    catch_up(self);
}
