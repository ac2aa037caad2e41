#include "session/session-private.h"

#include "session/inbox.h"

#include <muster/transport.h>

typedef struct {
    MusterWork work;
    gboolean succeeded;
} Job;

typedef struct {
    gpointer owner; /* weak */
    MusterRefreshFunc func;
    gboolean last;
} Call;

static gboolean is_quick(const MusterWork *work)
{
    int units = (work->whole_list ? work->session->most_units : work->count) + work->other_units;
    return !work->slow && units < MUSTER_MANY_UNITS;
}

/* Frees JOB. */
static void conclude(Job *job)
{
    MusterWork *work = &job->work;
    if (job->succeeded && work->done)
        work->done(work);
    if (work->heading)
        muster_session_report(work->session, work->heading, work->error);
    else if (work->error)
        muster_session_toast(work->session, "%s", work->error->message);

    if (work->data && work->free_data)
        work->free_data(work->data);
    g_free(work->units);
    g_clear_error(&work->error);
    g_clear_object(&work->owner);
    g_object_unref(work->session);
    g_free(job);
}

static Call *take_next_call(MusterSession *self)
{
    for (guint i = 0; i < self->waiting.length; i++)
        if (!((const Call *)g_queue_peek_nth(&self->waiting, i))->last)
            return g_queue_pop_nth(&self->waiting, i);
    return g_queue_pop_head(&self->waiting);
}

static gboolean make_next_call(MusterSession *self)
{
    g_autofree Call *call = take_next_call(self);
    gpointer owner = call ? call->owner : NULL;
    if (owner) {
        g_clear_weak_pointer(&call->owner);
        call->func(owner);
    }
    return call != NULL;
}

gboolean muster_session_is_long(MusterSession *self)
{
    return self->most_units >= MUSTER_MANY_UNITS;
}

static gboolean is_occupied(MusterSession *self)
{
    return self->worker || (self->saving && muster_session_is_long(self));
}

static void hold_inbox(MusterSession *self, gboolean held)
{
    if (held != self->holds_inbox)
        (held ? muster_inbox_hold : muster_inbox_release)();
    self->holds_inbox = held;
}

static void schedule_calls(MusterSession *self);

static void calls_due_cb(gpointer data)
{
    g_autoptr(MusterSession) self = g_object_ref(data);
    self->waiting_source = 0;
    if (!is_occupied(self))
        make_next_call(self);
    schedule_calls(self);
}

/* After any change in whether it is busy. */
static void schedule_calls(MusterSession *self)
{
    if (!self->waiting_source && !is_occupied(self) && self->waiting.length > 0)
        self->waiting_source = g_idle_add_once(calls_due_cb, self);
    hold_inbox(self, muster_session_is_busy(self));
}

void muster_session_reclaim(MusterSession *self)
{
    while (self->worker) {
        Job *job = g_thread_join(g_steal_pointer(&self->worker));
        self->work_owner = NULL;
        muster_force_release_watchers(self->force);
        g_object_notify(G_OBJECT(self), "working");
        schedule_calls(self);
        conclude(job);
    }
}

/* The work may have been waited for already, and more begun. */
static gboolean worker_ended_cb(gpointer data)
{
    MusterSession *self = data;
    if (g_atomic_int_get(&self->worker_ended))
        muster_session_reclaim(self);
    return G_SOURCE_REMOVE;
}

static gpointer run_job(gpointer data)
{
    Job *job = data;
    job->succeeded = job->work.run(&job->work);
    /* The roster is about to ask who rides where, and the first such question surveys every unit. */
    if (muster_force_unit_count(job->work.force) > 0)
        muster_force_hold_count(job->work.force, 0);
    g_atomic_int_set(&job->work.session->worker_ended, TRUE);
    g_idle_add_full(G_PRIORITY_DEFAULT, worker_ended_cb, g_object_ref(job->work.session), g_object_unref);
    return job;
}

void muster_session_work(MusterSession *self, const MusterWork *request)
{
    Job *job = g_new0(Job, 1);
    MusterWork *work = &job->work;
    *work = *request;
    work->session = g_object_ref(self);
    work->force = muster_session_get_force(self);
    if (work->owner)
        g_object_ref(work->owner);
    if (!work->units)
        work->units = muster_session_dup_selection(self, &work->count);

    /* The end of a save touches the document unasked. Whatever starts slow work waits for that first. */
    if (is_quick(work) || self->saving) {
        job->succeeded = work->run(work);
        conclude(job);
        return;
    }
    muster_force_cancel_preview(work->force);
    muster_force_hold_watchers(work->force);
    g_atomic_int_set(&self->worker_ended, FALSE);
    self->worker = g_thread_new("work", run_job, job);
    self->work_owner = work->owner;
    schedule_calls(self);
    g_object_notify(G_OBJECT(self), "working");
}

gboolean muster_session_is_working(MusterSession *self)
{
    return self->worker != NULL;
}

gpointer muster_session_get_work_owner(MusterSession *self)
{
    return self->work_owner;
}

gboolean muster_session_is_busy(MusterSession *self)
{
    return is_occupied(self) || self->waiting.length > 0;
}

void muster_session_set_saving(MusterSession *self, gboolean saving)
{
    self->saving = saving;
    schedule_calls(self);
}

gboolean muster_session_is_saving(MusterSession *self)
{
    return self->saving;
}

gboolean muster_session_will_call(MusterSession *self, gpointer owner, MusterRefreshFunc func)
{
    for (GList *link = self->waiting.head; link; link = link->next)
        if (((Call *)link->data)->owner == owner && ((Call *)link->data)->func == func)
            return TRUE;
    return FALSE;
}

static void put_off(MusterSession *self, gpointer owner, MusterRefreshFunc func, gboolean last)
{
    if (!muster_session_is_busy(self) && !muster_session_is_long(self)) {
        func(owner);
        return;
    }
    if (muster_session_will_call(self, owner, func))
        return;
    Call *call = g_new0(Call, 1);
    g_set_weak_pointer(&call->owner, owner);
    call->func = func;
    call->last = last;
    g_queue_push_tail(&self->waiting, call);
    schedule_calls(self);
}

void muster_session_when_free(MusterSession *self, gpointer owner, MusterRefreshFunc func)
{
    put_off(self, owner, func, FALSE);
}

void muster_session_when_settled(MusterSession *self, gpointer owner, MusterRefreshFunc func)
{
    put_off(self, owner, func, TRUE);
}

void muster_session_settle(MusterSession *self)
{
    do
        muster_session_reclaim(self);
    while (make_next_call(self));
    schedule_calls(self);
}

void muster_session_forget_waiting(MusterSession *self)
{
    g_clear_handle_id(&self->waiting_source, g_source_remove);
    for (Call *call; (call = g_queue_pop_head(&self->waiting)); g_free(call))
        g_clear_weak_pointer(&call->owner);
    hold_inbox(self, FALSE);
}

static void free_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    g_task_set_task_data(task, NULL, NULL);
    g_task_return_boolean(task, TRUE);
}

void muster_free_aside(gpointer data, GDestroyNotify free_data, int units)
{
    if (units < MUSTER_MANY_UNITS) {
        free_data(data);
        return;
    }
    g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
    g_task_set_task_data(task, data, free_data);
    g_task_run_in_thread(task, free_in_thread);
}
