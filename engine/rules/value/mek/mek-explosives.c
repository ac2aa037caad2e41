/* The penalty for carrying what could explode and cripple the Mek. */
#include "mek.h"

#define AMMUNITION_PENALTY 15
/* With this many engine slots in a side torso, losing it destroys the Mek. */
#define FATAL_SIDE_SLOTS 3

int mek_engine_side_slots(const MusterDesign *design)
{
    const Engine *engine = &design->construction->engine;
    int slots = 0;

    if (engine->type == ENGINE_LIGHT)
        slots = 2;
    else if (engine->type == ENGINE_XL)
        slots = engine->clan ? 2 : 3;
    else if (engine->type == ENGINE_XXL)
        slots = engine->clan ? 4 : 6;
    return mek_is_superheavy(design) ? (slots + 1) / 2 : slots;
}

static bool in_set(unsigned locations, int location)
{
    return (locations >> location) & 1;
}

static bool is_side_torso(int location)
{
    return location == MUSTER_MEK_RIGHT_TORSO || location == MUSTER_MEK_LEFT_TORSO;
}

/* Whether an explosion there would destroy the Mek or cost it a leg. CASE counts even when it is lost. */
static bool is_exposed(const MusterDesign *design, int location)
{
    const MekConstruction *mek = &design->construction->mek;

    if (location == MUSTER_NO_LOCATION)
        return false;
    if (mek_is_arm(design, location)) {
        if (in_set(mek->case_locations | mek->case_ii_locations, location))
            return false;
        location = mek_inner_location(location);
    }
    if (in_set(mek->case_ii_locations, location))
        return false;
    return !is_side_torso(location) || !in_set(mek->case_locations, location) ||
           mek_engine_side_slots(design) >= FATAL_SIDE_SLOTS;
}

/* A Blue Shield has its own rule, in which a Clan Mek is taken to have CASE throughout. */
static bool blue_shield_is_exposed(const MusterDesign *design, int location)
{
    const MekConstruction *mek = &design->construction->mek;
    bool fatal_sides = mek_engine_side_slots(design) >= FATAL_SIDE_SLOTS;
    bool arm = location == MUSTER_MEK_RIGHT_ARM || location == MUSTER_MEK_LEFT_ARM;

    if (in_set(mek->case_ii_locations, location))
        return false;
    if (design->clan)
        return is_side_torso(location) ? fatal_sides : !arm;
    if (fatal_sides || !(arm || is_side_torso(location)))
        return true;
    return !in_set(mek->case_locations, location) &&
           !(arm && in_set(mek->case_locations, mek_inner_location(location)));
}

static void add_blue_shield(Scoring *scoring)
{
    int exposed = 0;

    for (int location = MUSTER_MEK_CENTER_TORSO; location <= MUSTER_MEK_LEFT_LEG; location++)
        exposed += blue_shield_is_exposed(scoring->design, location);
    scoring_add(scoring, MUSTER_TERM_EXPLOSIVE, N_("Blue Shield"), exposed, -1);
}

static int slot_penalty(const MusterEquipment *item)
{
    switch (item->type) {
    case MUSTER_ITEM_PPC_CAPACITOR:
    case MUSTER_ITEM_LASER_PULSE_MODULE:
    case MUSTER_ITEM_EMERGENCY_COOLANT:
    case MUSTER_ITEM_JUMP_JET:
        return 1;
    default:
        return item->kind == MUSTER_KIND_WEAPON || item->family == MUSTER_AMMO_COOLANT_POD
                   ? 1
                   : AMMUNITION_PENALTY;
    }
}

static int penalized_slots(const MusterDesign *design, const MusterMount *mount, const MusterEquipment *item)
{
    if (item->type == MUSTER_ITEM_HYPER_VELOCITY_AC && mount->second_location == MUSTER_NO_LOCATION &&
        !mek_is_superheavy(design))
        return 1;
    return mount->flags & MUSTER_MOUNT_SHARES_SLOT ? 0 : mount->slots;
}

void mek_explosives(Scoring *scoring)
{
    const MusterDesign *design = scoring->design;

    if (scoring_has(scoring, MUSTER_ITEM_BLUE_SHIELD))
        add_blue_shield(scoring);
    FOR_EACH_RATED (rated, design, ROLE_EXPLOSIVE) {
        const MusterMount *mount = &design->mounts[rated->mount];
        const MusterEquipment *item = muster_equipment(rated->equipment);

        if ((is_exposed(design, mount->location) || is_exposed(design, mount->second_location)) &&
            scoring_explodes(scoring, rated))
            scoring_add_item(scoring, MUSTER_TERM_EXPLOSIVE, rated, penalized_slots(design, mount, item),
                             -slot_penalty(item));
    }
    scoring_floor_defense(scoring);
}
