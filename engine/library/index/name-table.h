/* Every name by which a design can be asked for, as one flat hash table that is stored as it is. Being read
 * whole, under one checksum, it cannot make a design seem missing when the index is damaged. */
#pragma once

#include <glib.h>

typedef enum {
    NAME_OF_DESIGN, /* former names too */
    NAME_OF_FILE,   /* without its folders */
    NAME_UUID,      /* in any case */
} NameKind;

typedef struct {
    guint64 hash; /* 0 in an empty slot */
    guint32 id;
    guint32 namesakes; /* how many later designs have the same name */
} NameSlot;

typedef struct NameTable NameTable;

NameTable *name_table_new(void);
/* Takes over BYTES, which came from name_table_bytes(). Nothing may be added. */
NameTable *name_table_from_bytes(GBytes *bytes);
void name_table_free(NameTable *table);

/* It is valid until the table is changed or freed. Caller unrefs. */
GBytes *name_table_bytes(const NameTable *table);

/* FALSE if an earlier design has that name, and so keeps it. */
gboolean name_table_add(NameTable *table, NameKind kind, const char *name, guint32 id);

/* Adds the former names in a name_changes.txt. As in MegaMek, a line counts only if its old name is free and
 * its new name is already known. Every line is tried; the error quotes the first that is not a pair. */
gboolean name_table_add_changes(NameTable *table, GBytes *text, GError **error);

/* NULL if there is no such name. */
const NameSlot *name_table_find(const NameTable *table, NameKind kind, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(NameTable, name_table_free)
