#include "entry.h"

#include <stdalign.h>

static const gsize pointer_members[] = {
    offsetof(EntryRecord, entry.file),  offsetof(EntryRecord, entry.chassis),
    offsetof(EntryRecord, entry.model), offsetof(EntryRecord, entry.unknown),
    offsetof(EntryRecord, uuid),
};

static void describe(MusterEntry *entry, const MusterDesign *design)
{
    entry->family = design->family;
    entry->motion = design->motion;
    entry->tons = design->tons;
    entry->year = design->year;
    for (int i = 0; i < design->location_count; i++) {
        if (design->locations[i].present)
            entry->armor += design->locations[i].armor + design->locations[i].rear;
    }
    entry->movement = (MusterMovement){.walk = design->walk, .jump = design->jump};
    if (design->unknown)
        return;

    g_autofree MusterCondition *as_built = muster_condition_new(design);
    entry->movement = muster_movement(design, as_built, MUSTER_EDITION_051);
    for (MusterEdition edition = 0; edition < MUSTER_EDITION_COUNT; edition++) {
        MusterScore score;
        muster_score(design, as_built, edition, &score);
        entry->bv[edition] = score.bv;
    }
}

/* Copies DATA behind the record, and stores its offset in MEMBER. */
static void attach(GByteArray *record, gsize member, const void *data, gsize size)
{
    static const guint8 padding[alignof(EntryRecord)] = {0};
    guintptr offset = record->len;
    g_byte_array_append(record, data, size);
    g_byte_array_append(record, padding, -size % sizeof padding);
    memcpy(record->data + member, &offset, sizeof offset);
}

static void attach_text(GByteArray *record, gsize member, const char *text)
{
    if (text)
        attach(record, member, text, strlen(text) + 1);
}

EntryRecord *entry_new(const MusterDesign *design, guint32 id, const char *file, gboolean custom)
{
    EntryRecord head;
    memset(&head, 0, sizeof head);
    head.id = id;
    head.entry.custom = custom;
    describe(&head.entry, design);

    GByteArray *record = g_byte_array_sized_new(2 * sizeof head);
    g_byte_array_append(record, (const guint8 *)&head, sizeof head);
    attach_text(record, offsetof(EntryRecord, entry.file), file);
    attach_text(record, offsetof(EntryRecord, entry.chassis), design->chassis);
    attach_text(record, offsetof(EntryRecord, entry.model), design->model);
    attach_text(record, offsetof(EntryRecord, entry.unknown), design->unknown);
    attach_text(record, offsetof(EntryRecord, uuid), design->uuid);

    guint32 size = record->len;
    EntryRecord *packed = (EntryRecord *)g_byte_array_free(record, FALSE);
    packed->size = size;
    return packed;
}

void entry_unpack(EntryRecord *record)
{
    char *base = (char *)record;
    for (gsize i = 0; i < G_N_ELEMENTS(pointer_members); i++) {
        guintptr offset = 0;
        memcpy(&offset, base + pointer_members[i], sizeof offset);
        const char *pointer = offset ? base + offset : NULL;
        memcpy(base + pointer_members[i], &pointer, sizeof pointer);
    }
}

char *entry_join_name(const char *chassis, const char *model)
{
    gboolean has_model = model && model[strspn(model, " \t")];
    return has_model ? g_strconcat(chassis, " ", model, NULL) : g_strdup(chassis);
}
