#include "config.h"

#include "name-table.h"

#include "engine/base/files.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>

#define FIRST_CAPACITY 64
#define QUOTED_LETTERS 80

struct NameTable {
    NameSlot *slots;
    gsize capacity; /* a power of two, and never all used */
    gsize used;
};

NameTable *name_table_new(void)
{
    NameTable *table = g_new0(NameTable, 1);
    table->capacity = FIRST_CAPACITY;
    table->slots = g_new0(NameSlot, table->capacity);
    return table;
}

NameTable *name_table_from_bytes(GBytes *bytes)
{
    NameTable *table = g_new0(NameTable, 1);
    gsize size = 0;
    table->slots = g_bytes_unref_to_data(bytes, &size);
    table->capacity = size / sizeof(NameSlot);
    return table;
}

void name_table_free(NameTable *table)
{
    g_free(table->slots);
    g_free(table);
}

GBytes *name_table_bytes(const NameTable *table)
{
    return g_bytes_new_static(table->slots, table->capacity * sizeof(NameSlot));
}

/* 64-bit FNV-1a. The chance that any two names of an install share a hash is below one in ten thousand
 * million. */
static guint64 hash_name(NameKind kind, const char *name)
{
    const guint64 prime = 0x100000001B3;
    guint64 hash = (0xCBF29CE484222325 ^ kind) * prime;
    for (; *name; name++)
        hash = (hash ^ (guchar)(kind == NAME_UUID ? g_ascii_tolower(*name) : *name)) * prime;
    return hash ? hash : 1;
}

/* The slot that holds HASH, or the empty one where it belongs. */
static NameSlot *probe(const NameTable *table, guint64 hash)
{
    gsize mask = table->capacity - 1;
    gsize at = (hash ^ (hash >> 32)) & mask;
    while (table->slots[at].hash && table->slots[at].hash != hash)
        at = (at + 1) & mask;
    return &table->slots[at];
}

static void grow(NameTable *table)
{
    g_autofree NameSlot *old = table->slots;
    gsize old_capacity = table->capacity;
    table->capacity *= 2;
    table->slots = g_new0(NameSlot, table->capacity);
    for (gsize i = 0; i < old_capacity; i++) {
        if (old[i].hash)
            *probe(table, old[i].hash) = old[i];
    }
}

gboolean name_table_add(NameTable *table, NameKind kind, const char *name, guint32 id)
{
    if (table->used >= table->capacity / 4 * 3)
        grow(table);
    guint64 hash = hash_name(kind, name);
    NameSlot *slot = probe(table, hash);
    if (slot->hash) {
        slot->namesakes++;
        return FALSE;
    }
    *slot = (NameSlot){.hash = hash, .id = id};
    table->used++;
    return TRUE;
}

gboolean name_table_add_changes(NameTable *table, GBytes *text, GError **error)
{
    const char *faulty = NULL;
    g_auto(GStrv) lines = files_table_lines(text);
    for (GStrv line = lines; *line; line++) {
        char *current = *line;
        char *former = g_strchomp(strsep(&current, "|"));
        const NameSlot *slot = current ? name_table_find(table, NAME_OF_DESIGN, g_strchug(current)) : NULL;
        if (slot && *former && !name_table_find(table, NAME_OF_DESIGN, former))
            name_table_add(table, NAME_OF_DESIGN, former, slot->id);
        if (!current && !faulty)
            faulty = former;
    }
    if (faulty) {
        g_autofree char *start = g_utf8_substring(faulty, 0, MIN(g_utf8_strlen(faulty, -1), QUOTED_LETTERS));
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED,
                    _("the line “%s” is ignored, because it is not “old name|new name” in UTF-8"), start);
    }
    return !faulty;
}

const NameSlot *name_table_find(const NameTable *table, NameKind kind, const char *name)
{
    const NameSlot *slot = probe(table, hash_name(kind, name));
    return slot->hash ? slot : NULL;
}
