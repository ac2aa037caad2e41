#include "entry.h"

#include <muster/transporters.h>
#include <stdalign.h>

static const gsize pointer_members[] = {
    offsetof(EntryRecord, entry.file),   offsetof(EntryRecord, entry.chassis),
    offsetof(EntryRecord, entry.model),  offsetof(EntryRecord, entry.unknown),
    offsetof(EntryRecord, entry.role),   offsetof(EntryRecord, entry.source),
    offsetof(EntryRecord, entry.quirks), offsetof(EntryRecord, entry.stock),
    offsetof(EntryRecord, uuid),         offsetof(EntryRecord, entry.strike_specials),
};

static void describe_build(MusterEntry *entry, const MusterDesign *design)
{
    entry->rules_level = design->rules_level;
    entry->weight_class = muster_weight_class(design);
    entry->mul_id = design->mul_id;
    entry->clan = design->clan;
    entry->mixed_tech = design->mixed_tech;
    entry->omni = design->omni;
    entry->industrial = design->industrial;
    entry->land_air = design->land_air;
    entry->quadvee = design->quadvee;
}

static gboolean is_bay(MusterCarryKind kind)
{
    return (kind >= MUSTER_CARRY_CARGO && kind <= MUSTER_CARRY_PLAIN_BAY) ||
           (kind >= MUSTER_CARRY_PRESSURIZED_REPAIR && kind <= MUSTER_CARRY_DROPSHUTTLE_BAY);
}

static void describe_transporters(MusterEntry *entry, const MusterDesign *design)
{
    entry->troop_space = muster_carry_capacity(design, MUSTER_CARRY_TROOP_SPACE);
    for (int i = 0; i < muster_transporter_count(design); i++) {
        const MusterTransporter *transporter = muster_transporter(design, i);
        entry->carries |= 1U << transporter->kind;
        if (is_bay(transporter->kind)) {
            entry->bays++;
            entry->doors += transporter->doors;
        }
    }
}

static void describe(MusterEntry *entry, const MusterDesign *design)
{
    entry->family = design->family;
    entry->motion = design->motion;
    entry->tons = design->tons;
    entry->year = design->year;
    describe_build(entry, design);
    describe_transporters(entry, design);
    for (int i = 0; i < design->location_count; i++) {
        if (design->locations[i].present)
            entry->armor += design->locations[i].armor + design->locations[i].rear;
    }
    entry->movement = (MusterMovement){.walk = design->walk, .jump = design->jump};
    if (design->unknown)
        return;

    entry->cost = muster_cost(design, NULL);
    g_autofree MusterCondition *as_built = muster_condition_new(design);
    entry->movement = muster_movement(design, as_built, MUSTER_EDITION_051);
    entry->has_stated_bv = design->stated_bv != 0;
    entry->fixed_piloting = muster_rated_piloting(design, as_built, -1);
    entry->metrics = muster_metrics(design, as_built);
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
    MusterStrikeCard card;
    muster_strike_convert(design, &card);
    memcpy(&head.entry.strike, &card.figures, sizeof card.figures);
    g_autofree MusterStock *stock = g_new(MusterStock, design->mount_count + 1);
    head.entry.stock_count = muster_take_stock(design, stock);

    GByteArray *record = g_byte_array_sized_new(2 * sizeof head);
    g_byte_array_append(record, (const guint8 *)&head, sizeof head);
    attach_text(record, offsetof(EntryRecord, entry.file), file);
    attach_text(record, offsetof(EntryRecord, entry.chassis), design->chassis);
    attach_text(record, offsetof(EntryRecord, entry.model), design->model);
    attach_text(record, offsetof(EntryRecord, entry.unknown), design->unknown);
    attach_text(record, offsetof(EntryRecord, entry.role), design->role);
    attach_text(record, offsetof(EntryRecord, entry.source), design->source);
    attach_text(record, offsetof(EntryRecord, entry.quirks), design->quirks);
    attach_text(record, offsetof(EntryRecord, entry.strike_specials), card.specials);
    attach(record, offsetof(EntryRecord, entry.stock), stock, head.entry.stock_count * sizeof *stock);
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

int muster_entry_value_with_skills(const MusterEntry *entry, MusterEdition edition, int gunnery, int piloting)
{
    int rated = entry->fixed_piloting < 0 ? piloting : entry->fixed_piloting;
    return entry->has_stated_bv ? entry->bv[edition]
                                : muster_round(entry->bv[edition] * muster_skill_multiplier(gunnery, rated));
}
