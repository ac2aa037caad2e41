#include "config.h"

#include "check/live-check.h"

#include "common/objects.h"

#include <glib/gi18n-lib.h>

/* A check waits this many times as long as the last one took, so that a huge list stays responsive. */
#define PATIENCE 4

struct _MusterLiveCheck {
    GObject parent_instance;

    MusterSession *session; /* which owns this */
    MusterFindings *findings;
    guint due_source; /* set while the findings are out of date */
    guint delay_ms;
};

G_DEFINE_FINAL_TYPE(MusterLiveCheck, muster_live_check, G_TYPE_OBJECT)

static guint changed_signal;

static void check(MusterLiveCheck *self)
{
    MusterExtraCheck event = muster_event_extra_check(muster_session_get_event(self->session));
    gint64 started = g_get_monotonic_time();

    g_clear_handle_id(&self->due_source, g_source_remove);
    g_clear_pointer(&self->findings, muster_findings_unref);
    self->findings = muster_check_force(muster_session_get_force(self->session), &event);
    self->delay_ms = (guint)((g_get_monotonic_time() - started) * PATIENCE / G_TIME_SPAN_MILLISECOND);
    g_signal_emit(self, changed_signal, 0);
}

static gboolean due_cb(gpointer data)
{
    MusterLiveCheck *self = data;
    self->due_source = 0;
    check(self);
    return G_SOURCE_REMOVE;
}

static void invalidate(MusterLiveCheck *self)
{
    g_clear_handle_id(&self->due_source, g_source_remove);
    self->due_source = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, self->delay_ms, due_cb, self, NULL);
}

MusterFindings *muster_live_check_get_findings(MusterLiveCheck *self)
{
    if (self->due_source)
        check(self);
    return self->findings;
}

static void update_badge(AdwViewStackPage *page, MusterLiveCheck *self)
{
    int errors = muster_findings_count_severity(self->findings, MUSTER_SEVERITY_ERROR);
    int warnings = muster_findings_count_severity(self->findings, MUSTER_SEVERITY_WARNING);

    adw_view_stack_page_set_badge_number(page, (guint)(errors + warnings));
    adw_view_stack_page_set_needs_attention(page, errors > 0);
}

void muster_live_check_badge(MusterLiveCheck *self, AdwViewStackPage *page)
{
    muster_listen(self, "changed", G_CALLBACK(update_badge), page);
    invalidate(self);
}

void muster_live_check_announce(MusterLiveCheck *self, gboolean even_if_sound)
{
    const MusterFindings *findings = muster_live_check_get_findings(self);
    g_autofree char *summary = muster_findings_dup_summary(findings);

    if (!muster_findings_pass(findings))
        muster_session_show(self->session, "check");
    else if (even_if_sound)
        muster_session_toast(self->session, _("The list passes the check. %s"), summary);
}

static void muster_live_check_finalize(GObject *object)
{
    MusterLiveCheck *self = MUSTER_LIVE_CHECK(object);
    g_clear_handle_id(&self->due_source, g_source_remove);
    g_clear_pointer(&self->findings, muster_findings_unref);
    G_OBJECT_CLASS(muster_live_check_parent_class)->finalize(object);
}

static void muster_live_check_class_init(MusterLiveCheckClass *class)
{
    G_OBJECT_CLASS(class)->finalize = muster_live_check_finalize;
    changed_signal = muster_signal_new(class, "changed", G_TYPE_NONE);
}

static void muster_live_check_init(MusterLiveCheck *self)
{
    invalidate(self);
}

MusterLiveCheck *muster_live_check_of(MusterSession *session)
{
    MusterLiveCheck *self = g_object_get_data(G_OBJECT(session), "live-check");

    if (self)
        return self;
    self = g_object_new(MUSTER_TYPE_LIVE_CHECK, NULL);
    self->session = session;
    g_object_set_data_full(G_OBJECT(session), "live-check", self, g_object_unref);
    muster_listen(session, "list-changed", G_CALLBACK(invalidate), self);
    muster_listen(session, "units-changed", G_CALLBACK(invalidate), self);
    muster_listen(session, "event-changed", G_CALLBACK(invalidate), self);
    return self;
}
