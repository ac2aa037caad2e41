/* Makes each design's entry, in a form that is stored as it is and used as soon as it is read.
 *
 * To index another figure, add a member to MusterEntry and set it in describe(). A string or a list also
 * needs a line in entry_new() and in pointer_members[]. Old indexes are replaced by themselves. */
#pragma once

#include <muster/library.h>

/* The data that the entry points at follows it in memory. Packed, each pointer is an offset from the record.
 */
typedef struct {
    MusterEntry entry;
    const char *uuid;
    guint32 id;   /* of the design in the index */
    guint32 size; /* in all */
} EntryRecord;

static inline guint32 entry_id(const MusterEntry *entry)
{
    return ((const EntryRecord *)entry)->id;
}

/* Scores DESIGN, and returns its record, packed. Caller frees. */
EntryRecord *entry_new(const MusterDesign *design, guint32 id, const char *file, gboolean custom);

/* Turns a packed record's offsets into pointers. */
void entry_unpack(EntryRecord *record);

/* The name by which a .mul asks for a design. MODEL may be NULL. Caller frees. */
char *entry_join_name(const char *chassis, const char *model);
