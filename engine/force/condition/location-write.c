#include "engine/base/text.h"
#include "markup.h"

/* What an entry may hold and still say nothing, once its damage is mended and its load is as built. */
#define SPENT_SLOT "index type shots munition isHit isDestroyed isMissing isRear isTurreted "

typedef struct {
    MusterElement *entity;
    const MusterDesign *design;
    const MusterCondition *before, *after;
    int location;
    GPtrArray *elements; /* those of that location: there is seldom more than one */
} Writer;

static MusterElement *first_element(Writer *writer)
{
    if (writer->elements->len == 0)
        g_ptr_array_add(writer->elements, child_add(writer->entity, "location", writer->location));
    return writer->elements->pdata[0];
}

static MusterElement *last_element(Writer *writer)
{
    first_element(writer);
    return writer->elements->pdata[writer->elements->len - 1];
}

/* The location's children of that name, in order. Caller unrefs. */
static GPtrArray *entries_named(const Writer *writer, const char *name)
{
    GPtrArray *entries = g_ptr_array_new();

    for (guint i = 0; i < writer->elements->len; i++) {
        MUSTER_FOR_EACH_CHILD(entry, writer->elements->pdata[i], name)
        {
            g_ptr_array_add(entries, entry);
        }
    }
    return entries;
}

static unsigned flags_after(const Writer *writer)
{
    return writer->after->locations[writer->location].flags;
}

static bool flag_changes(const Writer *writer, MusterLocationFlags flag)
{
    return (writer->before->locations[writer->location].flags ^ flags_after(writer)) & flag;
}

static void write_destroyed(Writer *writer)
{
    if (!flag_changes(writer, MUSTER_LOCATION_DESTROYED))
        return;
    if (flags_after(writer) & MUSTER_LOCATION_DESTROYED) {
        attribute_mark(first_element(writer), "isDestroyed", true);
        return;
    }
    for (guint i = 0; i < writer->elements->len; i++)
        attribute_mark(writer->elements->pdata[i], "isDestroyed", false);
}

/* A marker counts by being there, and a stabiliser by its `isHit`. */
static void write_marker(Writer *writer, MusterLocationFlags flag, const char *name)
{
    bool by_attribute = flag == MUSTER_LOCATION_STABILIZER_HIT;

    if (!flag_changes(writer, flag))
        return;
    if (flags_after(writer) & flag) {
        muster_element_set(child_ensure(last_element(writer), name), "isHit", by_attribute ? "true" : NULL);
        return;
    }
    g_autoptr(GPtrArray) entries = entries_named(writer, name);
    for (guint i = 0; i < entries->len; i++) {
        if (!by_attribute)
            element_retire(entries->pdata[i], "");
        else if (!element_prune(entries->pdata[i], "isHit "))
            muster_element_set(entries->pdata[i], "isHit", NULL);
    }
}

static bool armor_is_of_type(MusterElement *armor, const char *type)
{
    const char *found = attribute_text(armor, "type");
    return type ? g_str_equal(found, type) : text_is_blank(found) || g_str_equal(found, "Front");
}

static void write_points(Writer *writer, const char *type, int built, int before, int after)
{
    if (before == after && !flag_changes(writer, MUSTER_LOCATION_DESTROYED))
        return;
    bool goes_without_saying = after == ((flags_after(writer) & MUSTER_LOCATION_DESTROYED) ? 0 : built);
    g_autoptr(GPtrArray) entries = entries_named(writer, "armor");
    MusterElement *last = NULL;

    for (guint i = 0; i < entries->len; i++) {
        MusterElement *armor = entries->pdata[i];
        if (armor_is_of_type(armor, type) && !(goes_without_saying && element_prune(armor, "points type ")))
            last = armor;
    }
    if (!last && goes_without_saying)
        return;
    MusterElement *armor = last ? last : child_add(last_element(writer), "armor", CHILD_NO_INDEX);
    muster_element_set_int(armor, "points", after);
    if (!last)
        muster_element_set(armor, "type", type);
}

static bool load_differs(const MusterMountState *a, MusterEquipmentId equipment, int shots)
{
    return a->equipment != equipment || a->shots != shots;
}

static bool mount_changes(const Writer *writer, int mount)
{
    if (mount == MUSTER_NO_MOUNT)
        return false;
    const MusterMountState *before = &writer->before->mounts[mount], *after = &writer->after->mounts[mount];
    return load_differs(before, after->equipment, after->shots) || before->destroyed != after->destroyed ||
           before->armor_lost != after->armor_lost;
}

static void write_load(MusterElement *entry, const MusterMountState *bin)
{
    if (ammunition_named(muster_element_get(entry, "type")) != bin->equipment)
        muster_element_set(entry, "type", muster_equipment_internal_name(bin->equipment));
    if (attribute_int(entry, "shots", -1) != bin->shots)
        muster_element_set_int(entry, "shots", bin->shots);
}

/* What one slot's entry must say. */
typedef struct {
    const MusterMountState *state; /* NULL for a system */
    bool hit, wrecked;
    bool is_bin;
    MusterEquipmentId round; /* of a one-shot launcher */
    bool changes, needs_entry;
} SlotPlan;

static bool is_first_slot_of_its_item(const Writer *writer, int index)
{
    int mount = muster_design_slot(writer->design, writer->location, index)->mount;

    for (int i = 0; i < index; i++) {
        if (muster_design_slot(writer->design, writer->location, i)->mount == mount)
            return false;
    }
    return true;
}

/* Whether a slot of the item is hit or mended, here or in another location. */
static bool item_slots_change(const Writer *writer, int mount)
{
    for (int location = 0; location < writer->design->location_count; location++) {
        unsigned changed =
            writer->before->locations[location].hit_slots ^ writer->after->locations[location].hit_slots;
        for (int i = 0; changed >> i && i < writer->design->locations[location].slot_count; i++) {
            if ((changed >> i & 1) && muster_design_slot(writer->design, location, i)->mount == mount)
                return true;
        }
    }
    return false;
}

static void plan_item(const Writer *writer, int index, int mount, SlotPlan *plan)
{
    const MusterDesign *design = writer->design;
    int round = muster_design_built_in_round(design, mount);
    bool homeless = mount_home_is_destroyed(writer->after, design, mount);
    bool first = is_first_slot_of_its_item(writer, index);

    plan->state = &writer->after->mounts[mount];
    plan->is_bin = muster_equipment(plan->state->equipment)->kind == MUSTER_KIND_AMMO;
    plan->wrecked |= plan->state->destroyed || homeless;
    plan->changes |= homeless != mount_home_is_destroyed(writer->before, design, mount);
    plan->changes |=
        mount_changes(writer, mount) || mount_changes(writer, round) || item_slots_change(writer, mount);
    if (!design_tracks_slots(design))
        plan->hit = first && plan->state->destroyed;

    bool has_setting = plan->state->armor_lost > 0;
    if (plan->is_bin && !design_has_positional_bins(design))
        has_setting = load_differs(plan->state, design->mounts[mount].equipment, design->mounts[mount].shots);
    if (round != MUSTER_NO_MOUNT) {
        plan->round = writer->after->mounts[round].equipment;
        has_setting = plan->round != design->mounts[round].equipment;
    }
    plan->needs_entry = first && has_setting;
}

static SlotPlan plan_slot(const Writer *writer, int index)
{
    int mount = muster_design_slot(writer->design, writer->location, index)->mount;
    SlotPlan plan = {
        .wrecked = flags_after(writer) & MUSTER_LOCATION_DESTROYED,
        .changes = flag_changes(writer, MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF),
    };

    if (design_tracks_slots(writer->design)) {
        plan.hit = writer->after->locations[writer->location].hit_slots >> index & 1;
        plan.changes |= plan.hit != (writer->before->locations[writer->location].hit_slots >> index & 1);
    }
    if (mount != MUSTER_NO_MOUNT)
        plan_item(writer, index, mount, &plan);
    plan.wrecked |= plan.hit;
    plan.needs_entry |= plan.hit;
    return plan;
}

static void write_slot_entry(const Writer *writer, MusterElement *entry, const SlotPlan *plan)
{
    if (plan->is_bin)
        write_load(entry, plan->state);
    if (plan->round != MUSTER_NO_EQUIPMENT &&
        ammunition_named(muster_element_get(entry, "munition")) != plan->round)
        muster_element_set(entry, "munition", muster_equipment_internal_name(plan->round));
    if (plan->state && plan->state->armor_lost > 0)
        muster_element_set_int(entry, "damageTaken", plan->state->armor_lost);
    else if (attribute_int(entry, "damageTaken", 0) != 0)
        muster_element_set(entry, "damageTaken", NULL);
    /* Every listed slot of a wrecked item is marked, because the last of them decides. */
    attribute_mark(entry, "isHit", plan->hit);
    attribute_mark(entry, "isDestroyed", plan->wrecked);
    if (!plan->wrecked)
        muster_element_set(entry, "isRepairable", NULL);
    if (!(flags_after(writer) & MUSTER_LOCATION_BLOWN_OFF))
        attribute_mark(entry, "isMissing", false);
    if (!plan->needs_entry)
        element_prune(entry, SPENT_SLOT);
}

static void write_slot(Writer *writer, int index)
{
    if (slot_is_empty(muster_design_slot(writer->design, writer->location, index)))
        return;
    SlotPlan plan = plan_slot(writer, index);
    if (!plan.changes)
        return;
    g_autoptr(GPtrArray) entries = entries_named(writer, "slot");
    bool listed = false;

    for (guint i = 0; i < entries->len; i++) {
        MusterElement *entry = entries->pdata[i];
        if (attribute_int(entry, "index", 0) == index + 1 &&
            !text_is_blank(muster_element_get(entry, "type"))) {
            write_slot_entry(writer, entry, &plan);
            listed = true;
        }
    }
    if (listed || !plan.needs_entry)
        return;
    MusterElement *entry = child_add(last_element(writer), "slot", index + 1);
    muster_element_set(entry, "type",
                       plan.state ? muster_equipment_internal_name(plan.state->equipment) : "System");
    write_slot_entry(writer, entry, &plan);
}

/* Such bins are told apart only by their order, so all of a location's are listed, and stay listed. */
static void write_positional_bins(Writer *writer)
{
    const MusterDesign *design = writer->design;
    int first = next_bin_in(design, writer->location, MUSTER_NO_MOUNT);
    bool changes = false;

    for (int bin = first; bin != MUSTER_NO_MOUNT; bin = next_bin_in(design, writer->location, bin)) {
        const MusterMountState *after = &writer->after->mounts[bin];
        changes |= load_differs(&writer->before->mounts[bin], after->equipment, after->shots);
    }
    if (!changes)
        return;
    MusterElement *next = muster_element_first(last_element(writer), "slot");
    for (int bin = first; bin != MUSTER_NO_MOUNT; bin = next_bin_in(design, writer->location, bin)) {
        while (next && !is_positional_bin(next, design))
            next = muster_element_next(next, "slot");
        write_load(next ? next
                        : muster_element_insert(last_element(writer), MUSTER_PLACE_LAST_CHILD, "slot",
                                                "index", "N/A", NULL),
                   &writer->after->mounts[bin]);
        next = muster_element_next(next, "slot");
    }
}

static void prune_location(MusterElement *element)
{
    if (!attribute_flag(element, "isDestroyed"))
        element_prune(element, "index isDestroyed ");
}

static void write_location(Writer *writer)
{
    const MusterLocation *built = &writer->design->locations[writer->location];
    const MusterLocationState *before = &writer->before->locations[writer->location];
    const MusterLocationState *after = &writer->after->locations[writer->location];
    guint64 revision = muster_element_revision(writer->entity);

    write_destroyed(writer);
    write_points(writer, NULL, built->armor, before->armor, after->armor);
    write_points(writer, "Rear", built->rear, before->rear, after->rear);
    write_points(writer, "Internal", built->structure, before->structure, after->structure);
    write_marker(writer, MUSTER_LOCATION_BREACHED, "breached");
    write_marker(writer, MUSTER_LOCATION_BLOWN_OFF, "blownOff");
    write_marker(writer, MUSTER_LOCATION_STABILIZER_HIT, "stabilizer");
    for (int i = 0; i < built->slot_count; i++)
        write_slot(writer, i);
    if (design_has_positional_bins(writer->design))
        write_positional_bins(writer);
    if (revision == muster_element_revision(writer->entity))
        return;
    for (guint i = 0; i < writer->elements->len; i++)
        prune_location(writer->elements->pdata[i]);
}

void locations_write(MusterElement *entity, const MusterDesign *design, const MusterCondition *before,
                     const MusterCondition *after)
{
    for (int location = 0; location < design->location_count; location++) {
        g_autoptr(GPtrArray) elements = g_ptr_array_new();
        MUSTER_FOR_EACH_CHILD(element, entity, "location")
        {
            if (attribute_int(element, "index", -1) == location)
                g_ptr_array_add(elements, element);
        }
        if (design->locations[location].present)
            write_location(&(Writer){entity, design, before, after, location, elements});
    }
}

void slots_mend_unmodelled(MusterElement *entity)
{
    MUSTER_FOR_EACH_CHILD(location, entity, "location")
    {
        MUSTER_FOR_EACH_CHILD(slot, location, "slot")
        {
            attribute_mark(slot, "armorHit", false);
            attribute_mark(slot, "autocannonHit", false);
            attribute_mark(slot, "directionalMountLocked", false);
        }
    }
}
