/* Times a force within the engine, once its designs are loaded. */
#include "support/benchmark.h"
#include "support/engine/large-inputs.h"

#include <muster/force-edit.h>
#include <string.h>

typedef struct {
    MusterLibrary *library;
    GBytes *list;
    MusterForce *force;
    MusterCondition *trial;
} Work;

static MusterForce *open_force(const Work *work)
{
    g_autoptr(MusterDocument) document = muster_document_new(work->list, NULL, NULL);
    return muster_force_new(document, work->library, MUSTER_EDITION_051);
}

static void read_document(gpointer data)
{
    muster_document_unref(muster_document_new(((const Work *)data)->list, NULL, NULL));
}

static void read_and_score(gpointer data)
{
    muster_force_unref(open_force(data));
}

static void preview(gpointer data)
{
    const Work *work = data;

    work->trial->locations[1].armor = !work->trial->locations[1].armor;
    muster_force_preview_condition(work->force, 0, work->trial);
}

static void preview_and_commit(gpointer data)
{
    preview(data);
    muster_force_commit_preview(((const Work *)data)->force, NULL);
}

static void time_list(MusterLibrary *library, int count)
{
    static const struct {
        const char *what;
        void (*run)(gpointer data);
    } steps[] = {
        {"read the document", read_document},
        {"read the document and score it", read_and_score},
        {"preview a condition", preview},
        {"preview and commit it", preview_and_commit},
    };
    char *text = test_large_list_text(library, count, TEST_LIST_PLAIN, 1);
    g_autoptr(GBytes) list = g_bytes_new_take(text, strlen(text));
    Work work = {library, list};
    g_autoptr(MusterForce) force = work.force = open_force(&work);
    g_autofree MusterCondition *trial = work.trial =
        muster_condition_copy(muster_force_unit(force, 0)->condition);

    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autofree char *label =
            g_strdup_printf("%d units: %s", muster_force_unit_count(force), steps[i].what);
        benchmark_report(label, benchmark_median(steps[i].run, &work, 11), 0);
    }
}

int main(void)
{
    g_autofree char *install = benchmark_corpus_path("installs/0.50");
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterLibrary) library = muster_library_open(install, NULL, NULL, NULL, &error);

    if (!library)
        g_error("%s", error->message);
    time_list(library, 36);
    time_list(library, 1000);
    time_list(library, 10000);
    return 0;
}
