#include "config.h"

#include "clusters.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>

static GHashTable *index_entries(MusterLibrary *library)
{
    GHashTable *by_file = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    for (guint i = 0; i < entries->len; i++)
        g_hash_table_insert(by_file, (char *)((MusterEntry *)entries->pdata[i])->file, entries->pdata[i]);
    return by_file;
}

static GHashTable *index_reasons(GArray *reasons)
{
    GHashTable *by_file = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; reasons && i < reasons->len; i++) {
        MusterTableRow *row = &g_array_index(reasons, MusterTableRow, i);
        g_hash_table_insert(by_file, row->file, row->value);
    }
    return by_file;
}

static void compare(MusterConformance *result, const MusterEntry *entry, MusterEdition edition, int expected,
                    GHashTable *unused_reasons)
{
    MusterAgreement *agreement = &result->families[entry->family];
    agreement->compared++;
    if (!entry->unknown && entry->bv[edition] == expected) {
        agreement->exact++;
        return;
    }
    MusterDifference *difference = g_new(MusterDifference, 1);
    *difference = (MusterDifference){entry, expected, g_hash_table_lookup(unused_reasons, entry->file)};
    agreement->registered += g_hash_table_remove(unused_reasons, entry->file);
    g_ptr_array_add(result->differences, difference);
}

MusterConformance *muster_conformance_new(MusterLibrary *library, MusterEdition edition, const char *name,
                                          GArray *figures, GArray *reasons, GError **error)
{
    g_autoptr(MusterConformance) result = g_new0(MusterConformance, 1);
    result->differences = g_ptr_array_new_with_free_func(g_free);
    result->missing = g_ptr_array_new();
    result->needless = g_ptr_array_new();

    g_autoptr(GHashTable) entries = index_entries(library);
    g_autoptr(GHashTable) unused_reasons = index_reasons(reasons);
    g_autoptr(GPtrArray) compared = g_ptr_array_new();
    for (guint i = 0; i < figures->len; i++) {
        MusterTableRow *row = &g_array_index(figures, MusterTableRow, i);
        guint64 expected = 0;
        if (!g_ascii_string_to_unsigned(row->value, 10, 0, G_MAXINT, &expected, NULL)) {
            g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED,
                        _("%s, line %d: “%s” is not a battle value; write digits only"), name, row->line,
                        row->value);
            return NULL;
        }
        MusterEntry *entry = g_hash_table_lookup(entries, row->file);
        if (!entry) {
            g_ptr_array_add(result->missing, row->file);
            continue;
        }
        g_ptr_array_add(compared, entry);
        compare(result, entry, edition, (int)expected, unused_reasons);
    }
    for (guint i = 0; reasons && i < reasons->len; i++) {
        char *file = g_array_index(reasons, MusterTableRow, i).file;
        if (g_hash_table_contains(unused_reasons, file))
            g_ptr_array_add(result->needless, file);
    }
    result->clusters = cluster_differences(library, compared, result->differences);
    return g_steal_pointer(&result);
}

void muster_conformance_free(MusterConformance *conformance)
{
    g_clear_pointer(&conformance->clusters, g_array_unref);
    g_ptr_array_unref(conformance->differences);
    g_ptr_array_unref(conformance->missing);
    g_ptr_array_unref(conformance->needless);
    g_free(conformance);
}
