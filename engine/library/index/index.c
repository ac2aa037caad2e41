#include "config.h"

#include "index.h"

#include "engine/base/text.h"
#include "problems.h"
#include "rules-version.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>

/* Takes over FILE. */
static Index *index_new(IndexFile *file, const Survey *survey, MusterIndexState *state)
{
    g_autoptr(Index) index = g_new0(Index, 1);
    index->file = file;
    index->designs = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)muster_design_unref);
    index->fingerprint = index_file_get_text(file, INDEX_FINGERPRINT);
    g_autofree char *rules = index_file_get_text(file, INDEX_RULES_VERSION);
    *state = MUSTER_INDEX_DAMAGED;
    if (!rules || !index->fingerprint)
        return NULL;
    if (!g_str_equal(rules, index_rules_version) || !g_str_equal(index->fingerprint, survey->fingerprint)) {
        *state = MUSTER_INDEX_STALE;
        return NULL;
    }

    g_autofree char *version = index_file_get_text(file, INDEX_INSTALL_VERSION);
    g_autofree char *count = index_file_get_text(file, INDEX_DESIGN_COUNT);
    g_autoptr(GBytes) names = index_file_get(file, INDEX_NAMES);
    if (!version || !count || !names)
        return NULL;
    index->install_version = *version ? g_steal_pointer(&version) : NULL;
    index->design_count = (guint)g_ascii_strtoull(count, NULL, 10);
    index->names = name_table_from_bytes(g_steal_pointer(&names));
    *state = MUSTER_INDEX_CURRENT;
    return g_steal_pointer(&index);
}

Index *index_open(const char *path, const Survey *survey, MusterIndexState *state)
{
    gboolean exists = path && g_file_test(path, G_FILE_TEST_EXISTS);
    IndexFile *file = exists ? index_file_open(path) : NULL;
    *state = exists ? MUSTER_INDEX_DAMAGED : MUSTER_INDEX_MISSING;
    return file ? index_new(file, survey, state) : NULL;
}

Index *index_build(const Survey *survey, const char *path, const IndexerProgress *progress, GError **error)
{
    IndexFile *file = indexer_build(survey, path, progress, error);
    if (!file)
        return NULL;
    MusterIndexState state;
    Index *index = index_new(file, survey, &state);
    if (!index)
        g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_STORE, _("the new index cannot be read back"));
    return index;
}

void index_free(Index *index)
{
    g_datalist_clear(&index->derived);
    g_clear_pointer(&index->search, search_free);
    g_clear_pointer(&index->entries, g_ptr_array_unref);
    g_clear_pointer(&index->by_id, g_ptr_array_unref);
    g_clear_pointer(&index->names, name_table_free);
    g_hash_table_unref(index->designs);
    index_file_free(index->file);
    g_free(index->records);
    g_free(index->install_version);
    g_free(index->fingerprint);
    g_free(index);
}

const MusterDesign *index_design(Index *index, guint32 id)
{
    MusterDesign *design = g_hash_table_lookup(index->designs, GUINT_TO_POINTER(id));
    if (design)
        return design;
    g_autoptr(GBytes) packed = index_file_get(index->file, id);
    design = packed ? muster_design_unpack(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed)) : NULL;
    if (design)
        g_hash_table_insert(index->designs, GUINT_TO_POINTER(id), design);
    return design;
}

const GPtrArray *index_entries(Index *index)
{
    if (index->entries)
        return index->entries;
    GBytes *packed = index_file_get(index->file, INDEX_ENTRIES);
    if (!packed)
        return NULL;
    gsize size = 0;
    index->records = g_bytes_unref_to_data(packed, &size);
    index->entries = g_ptr_array_sized_new(index->design_count);
    index->by_id = g_ptr_array_sized_new(index->design_count);
    for (gsize offset = 0; offset < size;) {
        EntryRecord *record = (EntryRecord *)((char *)index->records + offset);
        entry_unpack(record);
        g_ptr_array_add(index->entries, &record->entry);
        if (record->id >= index->by_id->len)
            g_ptr_array_set_size(index->by_id, (int)record->id + 1);
        index->by_id->pdata[record->id] = &record->entry;
        offset += record->size;
    }
    return index->entries;
}

const Search *index_search(Index *index)
{
    GBytes *names = !index->search && index_entries(index) ? index_file_get(index->file, INDEX_SEARCH) : NULL;
    if (names)
        index->search = search_new(index->entries, names);
    return index->search;
}

GPtrArray *index_problems(Index *index)
{
    g_autoptr(GBytes) packed = index_file_get(index->file, INDEX_PROBLEMS);
    if (!packed || !index_entries(index))
        return NULL;
    GPtrArray *problems = problems_unpack(packed);
    for (guint i = 0; i < index->by_id->len; i++) {
        const MusterEntry *entry = index->by_id->pdata[i];
        if (!entry || !entry->shadowed)
            continue;
        g_autofree char *name = text_join_name(entry->chassis, entry->model);
        guint32 used = name_table_find(index->names, NAME_OF_DESIGN, name)->id;
        g_ptr_array_add(problems, problem_new_duplicate(entry, index_entry_with_id(index, used)));
    }
    return problems;
}

const MusterEntry *index_entry_with_id(const Index *index, guint32 id)
{
    return id < index->by_id->len ? index->by_id->pdata[id] : NULL;
}

const MusterEntry *index_entry_with_file(const Index *index, const char *file)
{
    for (guint i = 0; i < index->by_id->len; i++) {
        const MusterEntry *entry = index->by_id->pdata[i];
        if (entry && g_str_equal(entry->file, file))
            return entry;
    }
    return NULL;
}
