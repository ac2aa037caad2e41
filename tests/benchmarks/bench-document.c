/* The document alone, on lists of growing length. */
#include "support/benchmark.h"
#include "support/engine/forces.h"
#include "support/engine/large-inputs.h"

#include <muster/document.h>
#include <muster/text-diff.h>

static void load(gpointer bytes)
{
    muster_document_unref(muster_document_new(bytes, NULL, NULL));
}

static void edit_unit(MusterElement *unit)
{
    muster_element_set(muster_element_first(unit, "pilot"), "gunnery", "3");
    muster_element_remove(muster_element_first(unit, "Game"));
    muster_element_insert(unit, MUSTER_PLACE_LAST_CHILD, "Game", "id", "1", NULL);
}

static void edit_one(gpointer document)
{
    muster_document_begin(document, "one");
    edit_unit(muster_element_last(muster_document_root(document), NULL));
    muster_document_commit(document, NULL);
    muster_document_undo(document);
}

static void edit_all(gpointer document)
{
    muster_document_begin(document, "all");
    MUSTER_FOR_EACH_CHILD(unit, muster_document_root(document), NULL)
    {
        edit_unit(unit);
    }
    muster_document_commit(document, NULL);
    muster_document_undo(document);
}

static void compare(gpointer document)
{
    g_autoptr(GBytes) before = muster_document_dup_saved_source(document);
    g_autoptr(GBytes) after = muster_document_dup_source(document);
    g_array_unref(muster_text_diff(before, after, 3));
}

static void report(const char *work, int units, double seconds, double target)
{
    g_autofree char *row = g_strdup_printf("%s, %d units", work, units);
    benchmark_report(row, seconds, target);
}

int main(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    for (int units = 1000; units <= 10000; units *= 10) {
        char *text = test_large_list_text(library, units, TEST_LIST_PLAIN, 1);
        g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
        g_autoptr(MusterDocument) document = muster_document_new(bytes, NULL, NULL);
        report("Load a megabyte", units, benchmark_median(load, bytes, 15) * 1e6 / g_bytes_get_size(bytes),
               0.010);
        report("Edit one unit and undo", units, benchmark_median(edit_one, document, 101), 0);
        report("Edit every unit and undo", units, benchmark_median(edit_all, document, 5), 0);
        muster_document_redo(document);
        report("List the changed lines", units, benchmark_median(compare, document, 5), 0);
    }
    return 0;
}
