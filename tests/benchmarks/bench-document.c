/* The document alone, on lists of growing length. */
#include "support/benchmark.h"

#include <muster/document.h>
#include <muster/text-diff.h>

static GBytes *make_list(int units)
{
    GString *text = g_string_new("<unit version=\"0.50.07\">\n");
    for (int i = 0; i < units; i++) {
        g_string_append_printf(
            text,
            "\t<entity chassis=\"Pangolin\" model=\"PGN-5Q\" type=\"Quad\" externalId=\"%036d\">\n"
            "\t\t<pilot size=\"1\" name=\"Unnamed\" nick=\"\" gunnery=\"4\" piloting=\"5\"/>\n",
            i);
        for (int location = 0; location < 6; location++)
            g_string_append_printf(
                text,
                "\t\t<location index=\"%d\"> Torso\n\t\t\t<armor points=\"7\"/>\n"
                "\t\t\t<slot index=\"6\" type=\"System\" isHit=\"true\" isDestroyed=\"true\"/>\n"
                "\t\t</location>\n",
                location);
        g_string_append(text, "\t</entity>\n\n");
    }
    return g_string_free_to_bytes(g_string_append(text, "</unit>\n"));
}

static void load(gpointer bytes)
{
    muster_document_unref(muster_document_new(bytes, NULL, NULL));
}

static void edit_unit(MusterElement *unit)
{
    muster_element_set(muster_element_first(unit, "pilot"), "gunnery", "3");
    muster_element_remove(muster_element_first(unit, "location"));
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
    for (int units = 1000; units <= 10000; units *= 10) {
        g_autoptr(GBytes) bytes = make_list(units);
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
