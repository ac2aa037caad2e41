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

/* The entry at POSITION, for a pass over a long list: it has a later one fetched into the cache meanwhile. */
static inline MusterEntry *entry_in_turn(const GPtrArray *entries, guint position)
{
    const guint ahead = 12, line_bytes = 64;
    const char *later = entries->pdata[MIN(position + ahead, entries->len - 1)];
    for (gsize offset = 0; offset < sizeof(EntryRecord); offset += line_bytes)
        __builtin_prefetch(later + offset);
    return entries->pdata[position];
}

/* Scores DESIGN, and returns its record, packed. Caller frees. */
EntryRecord *entry_new(const MusterDesign *design, guint32 id, const char *file, gboolean custom);

/* Turns a packed record's offsets into pointers. */
void entry_unpack(EntryRecord *record);
