#include "config.h"

#include "session/library-holder.h"

#include "common/signals.h"

#include <muster/install.h>
#include <muster/settings.h>

#define PROGRESS_INTERVAL_MS 50
#define PROGRESS_STEPS 1000
#define REFRESH_INTERVAL (15 * G_TIME_SPAN_SECOND)

typedef enum {
    OPEN_DEFAULT,
    OPEN_SAMPLES,
    OPEN_CHOSEN,
    OPEN_IF_STALE,
} Purpose;

typedef struct {
    Purpose purpose;
    char *path;
    MusterLibrary *previous;
    int progress; /* atomic; negative until an index is being built */

    MusterLibrary *library;
    GPtrArray *problems;
    GError *error;
} Job;

struct _MusterLibraryHolder {
    GObject parent_instance;

    GSettings *settings;
    MusterLibrary *library;
    MusterSpritePainter *painter;
    GPtrArray *problems;
    GError *error;

    GTask *task; /* the one whose result is wanted */
    guint progress_source;
    gint64 opened_at;
};

enum {
    CHANGED,
    PROGRESS,
    SIGNAL_COUNT
};
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(MusterLibraryHolder, muster_library_holder, G_TYPE_OBJECT)

static void job_free(gpointer data)
{
    Job *job = data;
    g_free(job->path);
    g_clear_pointer(&job->previous, muster_library_unref);
    g_clear_pointer(&job->library, muster_library_unref);
    g_clear_pointer(&job->problems, g_ptr_array_unref);
    g_clear_error(&job->error);
    g_free(job);
}

static void note_progress(int done, int total, gpointer data)
{
    Job *job = data;
    g_atomic_int_set(&job->progress, (int)((gint64)done * PROGRESS_STEPS / MAX(total, 1)));
}

static void open_root(Job *job, const char *root, GCancellable *cancellable)
{
    job->library =
        muster_library_open(root, note_progress, job, cancellable, job->error ? NULL : &job->error);
}

static void open_default(Job *job, GCancellable *cancellable)
{
    g_autofree char *root = muster_library_default_root();
    open_root(job, root, cancellable);
}

static void open_chosen(Job *job, GCancellable *cancellable)
{
    if (!job->path) {
        if (muster_settings_save_library(NULL, &job->error))
            open_default(job, cancellable);
        return;
    }
    g_autoptr(MusterInstall) install = muster_install_recognise(job->path, &job->error);
    if (install)
        open_root(job, install->root, cancellable);
    if (install && job->library && !g_cancellable_is_cancelled(cancellable))
        muster_settings_save_library(install->root, &job->error);
}

static void run_job(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    if (job->purpose == OPEN_DEFAULT)
        open_default(job, cancellable);
    else if (job->purpose == OPEN_CHOSEN)
        open_chosen(job, cancellable);
    else if (job->purpose == OPEN_IF_STALE && muster_library_is_stale(job->previous))
        open_root(job, muster_library_root(job->previous), cancellable);

    if (!job->library && !job->previous)
        open_root(job, NULL, cancellable);
    if (job->library)
        job->problems = muster_library_problems(job->library);
    g_task_return_boolean(task, TRUE);
}

static void adopt(MusterLibraryHolder *self, Job *job)
{
    g_clear_pointer(&self->painter, muster_sprite_painter_unref);
    g_clear_pointer(&self->problems, g_ptr_array_unref);
    g_clear_pointer(&self->library, muster_library_unref);
    self->library = g_steal_pointer(&job->library);
    self->problems = g_steal_pointer(&job->problems);
    self->painter = muster_sprite_painter_new(muster_library_pictures(self->library));
    g_signal_emit(self, signals[CHANGED], 0);
}

static void job_done_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    MusterLibraryHolder *self = MUSTER_LIBRARY_HOLDER(source);
    if (G_TASK(result) != self->task)
        return;

    Job *job = g_task_get_task_data(self->task);
    g_clear_object(&self->task);
    g_clear_handle_id(&self->progress_source, g_source_remove);
    self->opened_at = g_get_monotonic_time();
    if (job->library || job->error) {
        g_clear_error(&self->error);
        self->error = g_steal_pointer(&job->error);
    }
    if (job->library)
        adopt(self, job);
    g_signal_emit(self, signals[PROGRESS], 0);
}

static gboolean announce_progress_cb(gpointer self)
{
    g_signal_emit(self, signals[PROGRESS], 0);
    return G_SOURCE_CONTINUE;
}

static void start_job(MusterLibraryHolder *self, Purpose purpose, const char *path)
{
    if (self->task)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
    g_clear_object(&self->task);

    Job *job = g_new0(Job, 1);
    job->purpose = purpose;
    job->path = g_strdup(path);
    job->previous = self->library ? muster_library_ref(self->library) : NULL;
    job->progress = -1;

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    self->task = g_task_new(self, cancellable, job_done_cb, NULL);
    g_task_set_task_data(self->task, job, job_free);
    g_task_run_in_thread(self->task, run_job);
    if (!self->progress_source)
        self->progress_source = g_timeout_add(PROGRESS_INTERVAL_MS, announce_progress_cb, self);
    g_signal_emit(self, signals[PROGRESS], 0);
}

static void muster_library_holder_finalize(GObject *object)
{
    MusterLibraryHolder *self = MUSTER_LIBRARY_HOLDER(object);
    g_clear_pointer(&self->painter, muster_sprite_painter_unref);
    g_clear_pointer(&self->problems, g_ptr_array_unref);
    g_clear_pointer(&self->library, muster_library_unref);
    g_clear_error(&self->error);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(muster_library_holder_parent_class)->finalize(object);
}

static void muster_library_holder_class_init(MusterLibraryHolderClass *class)
{
    G_OBJECT_CLASS(class)->finalize = muster_library_holder_finalize;
    signals[CHANGED] = muster_signal_new(class, "changed", G_TYPE_NONE);
    signals[PROGRESS] = muster_signal_new(class, "progress", G_TYPE_NONE);
}

static void muster_library_holder_init(MusterLibraryHolder *self)
{
}

static MusterLibraryHolder *holder_new(GSettings *settings, Purpose purpose)
{
    MusterLibraryHolder *self = g_object_new(MUSTER_TYPE_LIBRARY_HOLDER, NULL);
    self->settings = g_object_ref(settings);
    start_job(self, purpose, NULL);
    return self;
}

MusterLibraryHolder *muster_library_holder_new(GSettings *settings)
{
    return holder_new(settings, OPEN_DEFAULT);
}

MusterLibraryHolder *muster_library_holder_new_for_samples(GSettings *settings)
{
    return holder_new(settings, OPEN_SAMPLES);
}

GSettings *muster_library_holder_get_settings(MusterLibraryHolder *self)
{
    return self->settings;
}

MusterLibrary *muster_library_holder_get_library(MusterLibraryHolder *self)
{
    return self->library;
}

MusterSpritePainter *muster_library_holder_get_painter(MusterLibraryHolder *self)
{
    return self->painter;
}

double muster_library_holder_get_progress(MusterLibraryHolder *self)
{
    if (!self->task)
        return -1;
    Job *job = g_task_get_task_data(self->task);
    return (double)g_atomic_int_get(&job->progress) / PROGRESS_STEPS;
}

gboolean muster_library_holder_is_busy(MusterLibraryHolder *self)
{
    if (!self->task)
        return FALSE;
    /* Merely looking for changes is not worth showing. */
    const Job *job = g_task_get_task_data(self->task);
    return job->purpose != OPEN_IF_STALE || muster_library_holder_get_progress(self) >= 0;
}

const GError *muster_library_holder_get_error(MusterLibraryHolder *self)
{
    return self->error;
}

const GPtrArray *muster_library_holder_get_problems(MusterLibraryHolder *self)
{
    return self->problems;
}

guint muster_library_holder_count_unreadable(MusterLibraryHolder *self)
{
    guint count = 0;
    for (guint i = 0; self->problems && i < self->problems->len; i++)
        count += ((const MusterLibraryProblem *)self->problems->pdata[i])->kind ==
                 MUSTER_LIBRARY_PROBLEM_UNREADABLE;
    return count;
}

void muster_library_holder_choose(MusterLibraryHolder *self, const char *path)
{
    start_job(self, OPEN_CHOSEN, path);
}

void muster_library_holder_refresh(MusterLibraryHolder *self)
{
    if (!self->task && self->library && g_get_monotonic_time() - self->opened_at > REFRESH_INTERVAL)
        start_job(self, OPEN_IF_STALE, NULL);
}
