#include "engine/base/text.h"
#include "markup.h"

#include <string.h>

typedef struct {
    MusterCondition *condition;
    const MusterDesign *design;
    int location;
    int last_bin; /* matched by position in this element */
    /* Slots that are destroyed and not hit, which may only be marked as parts of a wrecked item. */
    uint16_t wrecked[MUSTER_MAX_LOCATIONS];
} Reader;

MusterEquipmentId ammunition_named(const char *name)
{
    MusterEquipmentId id = name ? muster_equipment_find(name, strlen(name)) : MUSTER_NO_EQUIPMENT;
    return muster_equipment(id)->kind == MUSTER_KIND_AMMO ? id : MUSTER_NO_EQUIPMENT;
}

int next_bin_in(const MusterDesign *design, int location, int previous)
{
    for (int i = previous + 1; i < design->mount_count; i++) {
        if (design->mounts[i].location == location && muster_design_is_bin(design, i))
            return i;
    }
    return MUSTER_NO_MOUNT;
}

bool is_positional_bin(MusterElement *slot, const MusterDesign *design)
{
    return design_has_positional_bins(design) && g_str_equal(attribute_text(slot, "index"), "N/A") &&
           ammunition_named(muster_element_get(slot, "type")) != MUSTER_NO_EQUIPMENT;
}

bool mount_has_hit_slot(const MusterCondition *condition, const MusterDesign *design, int mount)
{
    for (int location = 0; location < design->location_count; location++) {
        unsigned hits = condition->locations[location].hit_slots;
        for (int i = 0; hits >> i && i < design->locations[location].slot_count; i++) {
            if ((hits >> i & 1) && muster_design_slot(design, location, i)->mount == mount)
                return true;
        }
    }
    return false;
}

bool text_to_points(const char *text, int *points)
{
    *points = 0;
    if (g_str_equal(text, "Destroyed") || g_str_equal(text, "N/A"))
        return true;
    return text_to_int(text, points) && *points >= 0 && *points <= MAX_RECORDED_POINTS;
}

bool text_to_shots(const char *text, int *shots)
{
    return text_to_int(text, shots) && *shots >= 0 && *shots <= MUSTER_MAX_LISTED_SHOTS;
}

static void read_armor(Reader *reader, MusterElement *armor)
{
    const MusterLocation *built = &reader->design->locations[reader->location];
    MusterLocationState *state = &reader->condition->locations[reader->location];
    const char *text = attribute_text(armor, "points"), *type = attribute_text(armor, "type");
    int points = 0;

    if (!text_to_points(text, &points))
        return;
    if ((text_is_blank(type) || g_str_equal(type, "Front")) && points <= built->armor)
        state->armor = points;
    else if (g_str_equal(type, "Internal") && points <= built->structure)
        state->structure = points;
    else if (g_str_equal(type, "Rear") && built->has_rear && points <= built->rear)
        state->rear = points;
}

static void read_load(MusterMountState *bin, MusterElement *slot)
{
    MusterEquipmentId ammunition = ammunition_named(muster_element_get(slot, "type"));
    int shots = 0;

    if (ammunition != MUSTER_NO_EQUIPMENT && text_to_shots(muster_element_get(slot, "shots"), &shots)) {
        bin->equipment = ammunition;
        bin->shots = shots;
    }
}

static void read_settings(Reader *reader, MusterElement *slot, int mount)
{
    MusterMountState *state = &reader->condition->mounts[mount];
    const MusterEquipment *item = muster_equipment(state->equipment);

    if (item->kind == MUSTER_KIND_AMMO) {
        read_load(state, slot);
    } else if (item->type == MUSTER_ITEM_MODULAR_ARMOR) {
        int lost = attribute_int(slot, "damageTaken", state->armor_lost);
        state->armor_lost = (uint8_t)CLAMP(lost, 0, G_MAXINT8);
    } else {
        MusterEquipmentId munition = ammunition_named(muster_element_get(slot, "munition"));
        int round = munition ? muster_design_built_in_round(reader->design, mount) : MUSTER_NO_MOUNT;
        if (round != MUSTER_NO_MOUNT)
            reader->condition->mounts[round].equipment = munition;
    }
}

static uint16_t with_bit(uint16_t bits, int bit, bool on)
{
    return (uint16_t)(on ? bits | 1U << bit : bits & ~(1U << bit));
}

static void read_slot(Reader *reader, MusterElement *entry)
{
    const MusterDesign *design = reader->design;
    MusterLocationState *state = &reader->condition->locations[reader->location];
    int index = attribute_int(entry, "index", 0) - 1;

    if (is_positional_bin(entry, design)) {
        int bin = next_bin_in(design, reader->location, reader->last_bin);
        if (bin != MUSTER_NO_MOUNT)
            read_load(&reader->condition->mounts[reader->last_bin = bin], entry);
        return;
    }
    if (index < 0 || index >= design->locations[reader->location].slot_count ||
        text_is_blank(muster_element_get(entry, "type")))
        return;
    const MusterSlot *slot = muster_design_slot(design, reader->location, index);
    if (slot_is_empty(slot))
        return;

    bool hit = attribute_flag(entry, "isHit"), wrecked = !hit && attribute_flag(entry, "isDestroyed");
    /* All in a destroyed location is destroyed, so there the mark says nothing of the slot. */
    bool lost_with_location = wrecked && (state->flags & MUSTER_LOCATION_DESTROYED);
    if (design_tracks_slots(design)) {
        state->hit_slots = with_bit(state->hit_slots, index, hit);
        reader->wrecked[reader->location] =
            with_bit(reader->wrecked[reader->location], index, wrecked && !lost_with_location);
    }
    if (slot->mount == MUSTER_NO_MOUNT)
        return;
    MusterMountState *item = &reader->condition->mounts[slot->mount];
    if (!lost_with_location)
        item->destroyed = hit || wrecked;
    item->revived = !hit && !wrecked && mount_home_is_destroyed(reader->condition, design, slot->mount);
    read_settings(reader, entry, slot->mount);
}

static void read_location(Reader *reader, MusterElement *element)
{
    int index = attribute_int(element, "index", -1);

    if (index < 0 || index >= reader->design->location_count || !reader->design->locations[index].present)
        return;
    MusterLocationState *state = &reader->condition->locations[index];
    reader->location = index;
    reader->last_bin = MUSTER_NO_MOUNT;
    if (attribute_flag(element, "isDestroyed")) {
        state->flags |= MUSTER_LOCATION_DESTROYED;
        state->armor = state->rear = state->structure = 0;
        for (int i = 0; i < reader->design->mount_count; i++)
            reader->condition->mounts[i].revived &= reader->design->mounts[i].location != index;
    }
    MUSTER_FOR_EACH_CHILD(child, element, NULL)
    {
        if (muster_element_is(child, "slot"))
            read_slot(reader, child);
        else if (muster_element_is(child, "armor"))
            read_armor(reader, child);
        else if (muster_element_is(child, "blownOff"))
            state->flags |= MUSTER_LOCATION_BLOWN_OFF;
        else if (muster_element_is(child, "breached"))
            state->flags |= MUSTER_LOCATION_BREACHED;
        else if (muster_element_is(child, "stabilizer") && design_is_vehicle(reader->design) &&
                 !text_is_blank(muster_element_get(child, "isHit")))
            state->flags |= MUSTER_LOCATION_STABILIZER_HIT;
    }
}

/* A destroyed slot counts as hit, unless a hit elsewhere on its item or the loss of its home explains it. */
static void settle_wrecked_slots(Reader *reader)
{
    uint16_t hits[MUSTER_MAX_LOCATIONS] = {0};

    for (int location = 0; location < reader->design->location_count; location++) {
        for (int i = 0; reader->wrecked[location] >> i; i++) {
            if (!(reader->wrecked[location] >> i & 1))
                continue;
            int mount = muster_design_slot(reader->design, location, i)->mount;
            if (mount != MUSTER_NO_MOUNT && mount_has_hit_slot(reader->condition, reader->design, mount))
                continue;
            if (mount != MUSTER_NO_MOUNT && mount_home_is_destroyed(reader->condition, reader->design, mount))
                reader->condition->mounts[mount].destroyed = false;
            else
                hits[location] = with_bit(hits[location], i, true);
        }
    }
    for (int location = 0; location < reader->design->location_count; location++)
        reader->condition->locations[location].hit_slots |= hits[location];
}

void condition_read(MusterCondition *condition, const MusterDesign *design, MusterElement *entity)
{
    Reader reader = {condition, design};

    MUSTER_FOR_EACH_CHILD(element, entity, "location")
    {
        read_location(&reader, element);
    }
    settle_wrecked_slots(&reader);
    hits_read(condition, design, entity);
    bombs_read(condition, design, entity);
}
