#include "config.h"

#include "views/check/live-check.h"

#include "common/signals.h"
#include "session/work.h"

#include <glib/gi18n-lib.h>

/* A few milliseconds' worth. */
#define VISITS_AT_A_TIME 1000

struct _MusterLiveCheck {
    GObject parent_instance;

    MusterSession *session; /* which owns this */
    MusterFindings *findings;
    GHashTable *errors; /* the first message of those findings for each unit, by its key */
    gboolean stale;
    guint due_source;
    MusterCheckRun *run; /* NULL until it has begun */
    gboolean verdict_due, even_if_sound;
};

G_DEFINE_FINAL_TYPE(MusterLiveCheck, muster_live_check, G_TYPE_OBJECT)

static guint changed_signal;

static void give_verdict(MusterLiveCheck *self, gboolean may_change_view)
{
    g_autofree char *summary = muster_findings_dup_summary(self->findings);

    self->verdict_due = FALSE;
    if (!muster_findings_pass(self->findings) && may_change_view)
        muster_session_show(self->session, "check");
    else if (muster_findings_pass(self->findings) && self->even_if_sound)
        muster_session_toast(self->session, _("The list passes the check. %s"), summary);
}

static void tell_of_findings(gpointer data)
{
    MusterLiveCheck *self = data;

    g_signal_emit(self, changed_signal, 0);
    /* By now a record is showing its repairs, which come before any finding. */
    if (self->verdict_due)
        give_verdict(self, !muster_force_is_record(muster_session_get_force(self->session)));
}

static void list_errors(MusterLiveCheck *self, const MusterForce *force)
{
    g_hash_table_remove_all(self->errors);
    for (int i = muster_findings_count(self->findings) - 1; i >= 0; i--) {
        const MusterFinding *finding = muster_findings_get(self->findings, i);
        const MusterUnit *unit = muster_force_unit(force, finding->unit);
        if (unit && finding->severity == MUSTER_SEVERITY_ERROR)
            g_hash_table_insert(self->errors, GUINT_TO_POINTER(unit->key), (gpointer)finding->message);
    }
}

static void advance(MusterLiveCheck *self, int visits)
{
    MusterForce *force = muster_session_get_force(self->session);
    MusterExtraCheck event = muster_event_extra_check(muster_session_get_event(self->session));

    if (!self->run)
        self->run = muster_check_run_new(force, &event);
    MusterFindings *findings = muster_check_run_continue(self->run, visits);
    if (!findings)
        return;
    g_clear_handle_id(&self->due_source, g_source_remove);
    g_clear_pointer(&self->run, muster_check_run_free);
    g_clear_pointer(&self->findings, muster_findings_unref);
    self->findings = findings;
    list_errors(self, force);
    self->stale = FALSE;
    muster_session_when_free(self->session, self, tell_of_findings);
}

static gboolean due_cb(gpointer self)
{
    advance(self, VISITS_AT_A_TIME);
    return G_SOURCE_CONTINUE;
}

static void schedule(MusterLiveCheck *self)
{
    if (!self->stale || muster_session_is_working(self->session))
        g_clear_handle_id(&self->due_source, g_source_remove);
    else if (!self->due_source)
        self->due_source = g_idle_add_full(G_PRIORITY_LOW, due_cb, self, NULL);
}

static void invalidate(MusterLiveCheck *self)
{
    g_clear_pointer(&self->run, muster_check_run_free);
    self->stale = TRUE;
    schedule(self);
}

static void previewed_cb(MusterLiveCheck *self)
{
    g_clear_pointer(&self->run, muster_check_run_free);
}

MusterFindings *muster_live_check_peek_findings(MusterLiveCheck *self)
{
    int visits = 2 * muster_force_unit_count(muster_session_get_force(self->session));

    if (self->stale && visits <= VISITS_AT_A_TIME)
        advance(self, visits);
    return self->stale ? NULL : self->findings;
}

MusterFindings *muster_live_check_get_findings(MusterLiveCheck *self)
{
    muster_session_settle(self->session);
    if (self->stale)
        advance(self, G_MAXINT);
    return self->findings;
}

const char *muster_live_check_get_error(MusterLiveCheck *self, const MusterUnit *unit)
{
    return g_hash_table_lookup(self->errors, GUINT_TO_POINTER(unit->key));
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
    self->even_if_sound = even_if_sound;
    if (muster_live_check_peek_findings(self))
        give_verdict(self, TRUE);
    else
        self->verdict_due = TRUE;
}

static void muster_live_check_finalize(GObject *object)
{
    MusterLiveCheck *self = MUSTER_LIVE_CHECK(object);
    g_clear_handle_id(&self->due_source, g_source_remove);
    g_clear_pointer(&self->run, muster_check_run_free);
    g_clear_pointer(&self->findings, muster_findings_unref);
    g_hash_table_unref(self->errors);
    G_OBJECT_CLASS(muster_live_check_parent_class)->finalize(object);
}

static void muster_live_check_class_init(MusterLiveCheckClass *class)
{
    G_OBJECT_CLASS(class)->finalize = muster_live_check_finalize;
    changed_signal = muster_signal_new(class, "changed", G_TYPE_NONE);
}

static void muster_live_check_init(MusterLiveCheck *self)
{
    self->errors = g_hash_table_new(NULL, NULL);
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
    muster_listen(session, "previewed", G_CALLBACK(previewed_cb), self);
    muster_listen(session, "event-changed", G_CALLBACK(invalidate), self);
    muster_listen(session, "notify::working", G_CALLBACK(schedule), self);
    invalidate(self);
    return self;
}
