#include "session/other-list.h"

/* The chooser is modal, so a window has one question at most. */
#define QUESTION_KEY "other-list-question"

typedef struct {
    MusterSession *session;
    MusterOtherListFunc chosen;
} Question;

static void question_free(gpointer data)
{
    Question *question = data;
    g_object_unref(question->session);
    g_free(question);
}

static void chosen_cb(gpointer window, GFile *file)
{
    Question *question = g_object_steal_data(window, QUESTION_KEY);
    if (!question)
        return;
    if (file)
        question->chosen(question->session, window, file);
    question_free(question);
}

void muster_choose_other_list(MusterSession *session, GtkWidget *window, MusterFileChoice choice,
                              MusterOtherListFunc chosen)
{
    GFile *file = muster_session_get_file(session);
    g_autoptr(GFile) folder = file ? g_file_get_parent(file) : NULL;
    Question *question = g_new(Question, 1);
    choice.folder = folder;
    *question = (Question){g_object_ref(session), chosen};
    g_object_set_data_full(G_OBJECT(window), QUESTION_KEY, question, question_free);
    muster_choose_file(window, &choice, chosen_cb);
}
