#include "views/campaign/view-private.h"

static void job_free(MusterCampaignJob *job)
{
    g_free(job->text);
    g_clear_object(&job->file);
    g_clear_pointer(&job->bytes, g_bytes_unref);
    g_clear_pointer(&job->debrief, muster_debrief_free);
    g_clear_pointer(&job->summaries, g_ptr_array_unref);
    g_clear_pointer(&job->campaign, muster_campaign_free);
    g_clear_error(&job->work_error);
    g_clear_error(&job->read_error);
    muster_library_unref(job->library);
    g_free(job);
}

/* The job's campaign, or the latest used if that is gone. */
static void read_store(MusterCampaignJob *job, MusterStore *store)
{
    job->summaries = muster_store_list(store, &job->read_error);
    int id = 0;
    for (guint i = 0; job->summaries && i < job->summaries->len; i++) {
        const MusterCampaignSummary *summary = job->summaries->pdata[i];
        if (i == 0 || summary->id == job->id)
            id = summary->id;
    }
    if (id)
        job->campaign = muster_campaign_load(store, id, job->library, job->edition, &job->read_error);
}

static void run_job(GTask *task, gpointer view, gpointer data, GCancellable *cancellable)
{
    MusterCampaignJob *job = data;
    g_autoptr(MusterStore) store = muster_store_open(NULL, &job->read_error);
    if (job->work && store)
        job->work(job, store, &job->work_error);
    else if (job->work)
        job->work_error = g_error_copy(job->read_error);
    if (store)
        read_store(job, store);
    g_task_return_boolean(task, TRUE);
}

static void start_next(MusterCampaignView *self);

static void job_done_cb(GObject *source, GAsyncResult *result, gpointer view)
{
    g_autoptr(MusterCampaignView) self = view;
    MusterCampaignJob *job = g_queue_peek_head(&self->jobs);
    if (gtk_widget_get_root(GTK_WIDGET(self))) {
        muster_campaign_view_show(self, job);
        muster_session_report(self->session, job->heading, job->work_error);
        if (job->done && !job->work_error)
            job->done(self, job);
    }
    job_free(g_queue_pop_head(&self->jobs));
    start_next(self);
    g_application_release(g_application_get_default());
}

static void start_next(MusterCampaignView *self)
{
    MusterCampaignJob *job = g_queue_peek_head(&self->jobs);
    if (!job)
        return;
    if (!job->id && self->campaign)
        job->id = self->campaign->id;
    /* A write that was asked for is finished even if the last window closes. */
    g_application_hold(g_application_get_default());
    /* The view is not the task's source, which could leave a worker to finalise it. */
    g_autoptr(GTask) task = g_task_new(NULL, NULL, job_done_cb, g_object_ref(self));
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, run_job);
}

void muster_campaign_view_submit(MusterCampaignView *self, const MusterCampaignJob *request)
{
    MusterCampaignJob *job = g_memdup2(request, sizeof *request);
    job->library = muster_library_ref(muster_session_get_library(self->session));
    job->edition = muster_force_edition(muster_session_get_force(self->session));
    g_queue_push_tail(&self->jobs, job);
    if (self->jobs.length == 1)
        start_next(self);
}

gboolean muster_campaign_view_is_busy(MusterCampaignView *self)
{
    return self->jobs.length > 0;
}
