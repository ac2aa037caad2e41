/* Finds what differs between a design and its condition. */
#include "config.h"

#include "engine/construction/construction.h"
#include "engine/force/condition/markup.h"
#include "repairs-private.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GArray *list;
    const MusterDesign *design;
    const MusterCondition *condition;
    MusterEdition edition;
} Survey;

/* The location, and the torso that it hangs from. */
static unsigned sites_of(const MusterDesign *design, int location)
{
    if (location == MUSTER_NO_LOCATION)
        return 0;
    bool hangs = design->family == MUSTER_FAMILY_MEK &&
                 (location == MUSTER_MEK_RIGHT_ARM || location == MUSTER_MEK_LEFT_ARM);

    return 1U << location | (hangs ? 1U << mek_inner_location(location) : 0);
}

/* The result is valid until the next is added. */
static MusterRepair *add(const Survey *survey, MusterRepairKind kind, int location, const char *name,
                         int amount)
{
    MusterRepair repair = {
        .kind = kind,
        .location = location,
        .name = name,
        .amount = amount,
        .mount = MUSTER_NO_MOUNT,
        .hit = MUSTER_HIT_COUNT,
        .sites = sites_of(survey->design, location),
    };

    g_array_append_val(survey->list, repair);
    return &g_array_index(survey->list, MusterRepair, survey->list->len - 1);
}

static bool is_destroyed(const Survey *survey, int location)
{
    return survey->condition->locations[location].flags & MUSTER_LOCATION_DESTROYED;
}

static void survey_frame(const Survey *survey, int location)
{
    const MusterDesign *design = survey->design;
    const MusterLocationState *state = &survey->condition->locations[location];
    int missing = design->locations[location].structure - state->structure;
    bool destroyed = is_destroyed(survey, location);
    MusterRepair *repair;

    if (!destroyed && state->flags & MUSTER_LOCATION_BLOWN_OFF)
        add(survey, MUSTER_REPAIR_LIMB, location, _("Reattachment"), 1)->restores_location = true;
    else if (!destroyed && state->flags & MUSTER_LOCATION_BREACHED)
        add(survey, MUSTER_REPAIR_BREACH, location, _("Breach"), 1)->restores_location = true;
    if (missing <= 0 && !destroyed)
        return;

    if (design->locations[location].structure <= 0) {
        repair = add(survey, MUSTER_REPAIR_LIMB, location, _("Mounting"), 1);
    } else if (design->family == MUSTER_FAMILY_BATTLE_ARMOR) {
        repair = add(survey, MUSTER_REPAIR_TROOPERS, location, _("Trooper and suit"), missing);
    } else if (design->family == MUSTER_FAMILY_INFANTRY) {
        repair = add(survey, MUSTER_REPAIR_TROOPERS, location, _("Replacements"), missing);
    } else {
        repair = add(survey, MUSTER_REPAIR_STRUCTURE, location, destroyed ? _("New frame") : _("Structure"),
                     missing);
        repair->part =
            muster_structure_of_type(design->construction->structure, design->construction->clan_structure);
    }
    repair->restores_location = destroyed;
}

static void survey_plate(const Survey *survey, int location, bool rear)
{
    const MusterLocation *built = &survey->design->locations[location];
    const MusterLocationState *state = &survey->condition->locations[location];
    const Plate *plate = &survey->design->construction->plate[location];
    int missing = rear ? built->rear - state->rear : built->armor - state->armor;

    if (missing <= 0)
        return;
    MusterRepair *repair =
        add(survey, MUSTER_REPAIR_ARMOR, location, rear ? _("Rear armour") : _("Armour"), missing);
    repair->part = muster_armor_of_type(plate->type, plate->clan);
    repair->rear = rear;
}

/* An engine may span three torsos and is still one repair, so a system's later hits join its first. */
static MusterRepair *find_system(const Survey *survey, MusterSystem system, int location)
{
    for (guint i = 0; i < survey->list->len; i++) {
        MusterRepair *repair = &g_array_index(survey->list, MusterRepair, i);
        if (repair->system == system && (repair->location == location || !system_belongs_to_limb(system)))
            return repair;
    }
    return NULL;
}

static void survey_systems(const Survey *survey, int location)
{
    const MusterDesign *design = survey->design;
    bool destroyed = is_destroyed(survey, location);

    if (!destroyed && survey->condition->locations[location].flags & MUSTER_LOCATION_STABILIZER_HIT)
        add(survey, MUSTER_REPAIR_SYSTEM, location, _("Stabiliser"), 1);
    for (int slot = 0; slot < design->locations[location].slot_count; slot++) {
        MusterSystem system = muster_design_slot(design, location, slot)->system;
        if (system == MUSTER_SYSTEM_NONE ||
            (destroyed ? system_belongs_to_limb(system)
                       : !muster_condition_slot_hit(survey->condition, design, location, slot)))
            continue;
        MusterRepair *repair = find_system(survey, system, location);
        if (!repair)
            repair = add(survey, MUSTER_REPAIR_SYSTEM, location, muster_system_label(system), 0);
        repair->system = system;
        repair->sites |= sites_of(design, location);
        repair->amount++;
    }
}

bool mount_is_part(const MusterDesign *design, int mount)
{
    const MusterEquipment *item = muster_equipment(design->mounts[mount].equipment);

    return !muster_equipment_is(item, MUSTER_IS_UNHITTABLE) && item->type != MUSTER_ITEM_BAY &&
           !(design->mounts[mount].flags & MUSTER_MOUNT_BUILT_IN);
}

/* Whether it is hit, or its own location is destroyed. */
static bool mount_is_wrecked(const MusterCondition *condition, const MusterDesign *design, int mount)
{
    return condition->mounts[mount].destroyed ||
           (mount_home_is_destroyed(condition, design, mount) && mount_is_part(design, mount));
}

/* The locations in which a slot of the item is hit. */
static unsigned hit_sites(const Survey *survey, int mount)
{
    unsigned sites = 0;

    for (int location = 0; location < survey->design->location_count; location++) {
        for (unsigned hits = survey->condition->locations[location].hit_slots; hits; hits &= hits - 1) {
            const MusterSlot *slot = muster_design_slot(survey->design, location, __builtin_ctz(hits));
            if (slot->mount == mount || slot->second_mount == mount)
                sites |= sites_of(survey->design, location);
        }
    }
    return sites;
}

static void add_for_mount(const Survey *survey, MusterRepairKind kind, int mount, int amount, unsigned sites)
{
    const MusterMount *built = &survey->design->mounts[mount];
    MusterEquipmentId part =
        kind == MUSTER_REPAIR_AMMUNITION ? survey->condition->mounts[mount].equipment : built->equipment;
    MusterRepair *repair = add(survey, kind, built->location, muster_equipment_name(part), amount);

    repair->part = part;
    repair->mount = mount;
    repair->sites |= sites;
}

static void survey_mount(const Survey *survey, int mount)
{
    const MusterDesign *design = survey->design;
    const MusterMountState *state = &survey->condition->mounts[mount];
    bool is_bin = muster_design_is_bin(design, mount);
    unsigned sites = hit_sites(survey, mount);
    /* A file can list an item as working after a hit on it. */
    bool wrecked = sites != 0 || mount_is_wrecked(survey->condition, design, mount);

    if (wrecked)
        add_for_mount(survey, is_bin ? MUSTER_REPAIR_BIN : MUSTER_REPAIR_EQUIPMENT, mount, 1, sites);
    else if (state->armor_lost > 0)
        add_for_mount(survey, MUSTER_REPAIR_ARMOR, mount, state->armor_lost, 0);
    if (!is_bin)
        return;
    int rounds = muster_bin_full_shots(design, mount, state->equipment, survey->edition) -
                 (wrecked ? 0 : state->shots);
    if (rounds > 0)
        add_for_mount(survey, MUSTER_REPAIR_AMMUNITION, mount, rounds, sites);
}

static void survey_mounts(const Survey *survey, int location)
{
    for (int mount = 0; mount < survey->design->mount_count; mount++) {
        if (survey->design->mounts[mount].location == location)
            survey_mount(survey, mount);
    }
}

static void survey_hits(const Survey *survey)
{
    const int32_t *hits = survey->condition->hits;

    if (hits[MUSTER_HIT_MOTIVE_POINTS] > 0 || hits[MUSTER_HIT_MOTIVE_PENALTY] > 0)
        add(survey, MUSTER_REPAIR_MOTIVE, MUSTER_NO_LOCATION, _("Motive system"),
            hits[MUSTER_HIT_MOTIVE_POINTS])
            ->hit = MUSTER_HIT_MOTIVE_POINTS;
    for (MusterHit hit = MUSTER_HIT_MOTIVE_PENALTY + 1; hit < MUSTER_HIT_COUNT; hit++) {
        MusterRepairKind kind = hit == MUSTER_HIT_INTEGRITY    ? MUSTER_REPAIR_STRUCTURE
                                : hit == MUSTER_HIT_HEAT_SINKS ? MUSTER_REPAIR_EQUIPMENT
                                                               : MUSTER_REPAIR_SYSTEM;
        if (hits[hit] > 0)
            add(survey, kind, MUSTER_NO_LOCATION, muster_hit_label(hit), hits[hit])->hit = hit;
    }
}

void repairs_survey(GArray *list, const MusterDesign *design, const MusterCondition *condition,
                    MusterEdition edition)
{
    const Survey survey = {list, design, condition, edition};

    g_array_set_size(list, 0);

    for (int location = 0; location < design->location_count; location++) {
        if (design->locations[location].present) {
            survey_frame(&survey, location);
            survey_plate(&survey, location, false);
            survey_plate(&survey, location, true);
            survey_systems(&survey, location);
        }
        survey_mounts(&survey, location);
    }
    survey_mounts(&survey, MUSTER_NO_LOCATION);
    survey_hits(&survey);
    for (guint i = 0; !design->unknown && i < list->len; i++)
        g_array_index(list, MusterRepair, i).cost = repair_price(repair_at(list, i), design, edition);
}

static void mark_beyond_repair(GArray *list, const MusterDesign *design, int location, int index)
{
    if (location < 0 || location >= design->location_count || index < 0 ||
        index >= design->locations[location].slot_count)
        return;
    const MusterSlot *slot = muster_design_slot(design, location, index);

    for (guint i = 0; i < list->len; i++) {
        MusterRepair *repair = &g_array_index(list, MusterRepair, i);
        if (repair->kind == MUSTER_REPAIR_EQUIPMENT || repair->kind == MUSTER_REPAIR_BIN)
            repair->beyond_repair |= repair->mount != MUSTER_NO_MOUNT && repair->mount == slot->mount;
        else if (repair->system != MUSTER_SYSTEM_NONE && repair->system == slot->system)
            repair->beyond_repair |= repair->location == location || !system_belongs_to_limb(slot->system);
    }
}

void repairs_survey_entity(GArray *list, const MusterForce *force, const MusterUnit *unit)
{
    MusterElement *entity = muster_force_unit_element(force, unit->index);
    int fuel = fuel_used(entity, unit->design);

    MUSTER_FOR_EACH_CHILD(location, entity, "location")
    {
        MUSTER_FOR_EACH_CHILD(slot, location, "slot")
        {
            int number = attribute_int(slot, "index", 0);
            if (number > 0 && *attribute_text(slot, "isRepairable") && !attribute_flag(slot, "isRepairable"))
                mark_beyond_repair(list, unit->design, attribute_int(location, "index", -1), number - 1);
        }
    }
    if (fuel > 0)
        add(&(Survey){list, unit->design}, MUSTER_REPAIR_FUEL, MUSTER_NO_LOCATION, _("Fuel"), fuel);
}
