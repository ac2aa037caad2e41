/* Times a force within the engine, once its designs are loaded. */
#include "support/benchmark.h"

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

static GBytes *repeat_units(const char *text, int times)
{
    const char *first = strstr(text, "<entity"), *end = g_strrstr(text, "</unit>");
    GString *list = g_string_new("<unit>");

    for (int i = 0; i < times; i++)
        g_string_append_len(list, first, end - first);
    return g_string_free_to_bytes(g_string_append(list, "</unit>"));
}

static void time_list(MusterLibrary *library, const char *name, int times)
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
    g_autofree char *path = benchmark_corpus_path(name), *text = NULL;

    if (!g_file_get_contents(path, &text, NULL, NULL))
        g_error("%s cannot be read", path);
    g_autoptr(GBytes) list = repeat_units(text, times);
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
    time_list(library, "reference/force-12.mul", 3);
    time_list(library, "reference/force-1000.mul", 1);
    time_list(library, "reference/force-1000.mul", 10);
    return 0;
}
