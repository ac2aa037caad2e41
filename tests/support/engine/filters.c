#include "support/engine/filters.h"

MusterFilter *test_filter_new(MusterLibrary *library, const char *terms)
{
    MusterFilter *filter = muster_filter_new(library, MUSTER_EDITION_051);
    g_auto(GStrv) parted = g_strsplit(terms, " ", -1);
    for (GStrv term = parted; *term; term++) {
        g_auto(GStrv) sides = g_strsplit(*term, "=", 2);
        g_autoptr(GError) error = NULL;
        muster_filter_add(filter, sides[0], sides[1], &error);
        g_assert_no_error(error);
    }
    return filter;
}

char *test_filter_list(MusterFilter *filter)
{
    g_autoptr(GPtrArray) entries = muster_filter_run(filter, 0);
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        const char *chassis = ((const MusterEntry *)entries->pdata[i])->chassis;
        g_string_append_printf(list, "%s%.*s", i ? " " : "", (int)strcspn(chassis, " "), chassis);
    }
    return g_string_free(list, FALSE);
}

const MusterEntry *test_entry_named(MusterLibrary *library, const char *name)
{
    g_autoptr(GPtrArray) entries = muster_library_search(library, name, 1);
    g_assert_cmpuint(entries->len, ==, 1);
    return entries->pdata[0];
}

GHashTable *test_entries_by_file(MusterLibrary *library)
{
    g_autoptr(GPtrArray) all = muster_library_search(library, "", 0);
    GHashTable *by_file = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < all->len; i++)
        g_hash_table_insert(by_file, (gpointer)((const MusterEntry *)all->pdata[i])->file, all->pdata[i]);
    return by_file;
}
