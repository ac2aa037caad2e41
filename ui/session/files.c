#include "session/files.h"

#include "common/file-names.h"

/* The chooser is modal, so a widget has one question at most. */
#define QUESTION_KEY "file-question"

typedef struct {
    MusterSession *session;
    MusterSessionFileFunc chosen;
} Question;

static void question_free(gpointer data)
{
    Question *question = data;
    g_object_unref(question->session);
    g_free(question);
}

static void chosen_cb(gpointer parent, GFile *file)
{
    Question *question = g_object_steal_data(parent, QUESTION_KEY);
    if (!question)
        return;
    if (file)
        question->chosen(question->session, parent, file);
    question_free(question);
}

void muster_session_choose_file(MusterSession *session, GtkWidget *parent, MusterFileChoice choice,
                                MusterSessionFileFunc chosen)
{
    g_autoptr(GFile) folder =
        choice.folder ? g_object_ref(choice.folder) : muster_session_dup_folder(session);
    Question *question = g_new(Question, 1);
    choice.folder = folder;
    *question = (Question){g_object_ref(session), chosen};
    g_object_set_data_full(G_OBJECT(parent), QUESTION_KEY, question, question_free);
    muster_choose_file(parent, &choice, chosen_cb);
}

typedef struct {
    MusterExport export;
    MusterSession *session;
    GFile *file;
} Writing;

static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Writing *writing = data;
    GError *error = NULL;
    if (writing->export.write(writing->export.data, writing->file, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void written_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Writing *writing = data;
    g_autoptr(MusterSession) session = writing->session;
    g_autoptr(GFile) file = writing->file;
    g_autofree char *name = muster_file_name(file);
    g_autoptr(GError) error = NULL;

    if (g_task_propagate_boolean(G_TASK(result), &error))
        muster_session_toast(session, writing->export.done, name);
    muster_session_report(session, writing->export.heading, error);
    writing->export.free_data(writing->export.data);
    g_application_release(g_application_get_default());
}

void muster_session_export(MusterSession *session, GFile *file, const MusterExport *export)
{
    Writing *writing = g_new(Writing, 1);
    *writing = (Writing){*export, g_object_ref(session), g_object_ref(file)};
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(NULL, NULL, written_cb, writing);
    g_task_set_task_data(task, writing, NULL);
    g_task_run_in_thread(task, write_in_thread);
}
