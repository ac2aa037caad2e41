#include "mek.h"

#define ARMORED_SLOT_SHARE 0.05
#define ARMORED_SLOT_VALUE 5

static WeaponFacing facing(const MusterDesign *design, const MusterMount *mount)
{
    bool rear = mount->flags & MUSTER_MOUNT_REAR;
    /* A grenade launcher on a slant is weighed by its hexside as well. */
    bool slants_forward = mount->facing == 1 || mount->facing == 5;
    bool slants_back = mount->facing == 2 || mount->facing == 4;

    if (mek_is_arm(design, mount->location) || (mount->flags & MUSTER_MOUNT_TURRET))
        return FACING_FREE;
    return (!rear || slants_forward ? FACING_FRONT : 0) | (rear || slants_back ? FACING_REAR : 0);
}

static unsigned arm_set(const MusterDesign *design)
{
    return design->shape == MUSTER_SHAPE_QUAD ? 0 : 1U << MUSTER_MEK_RIGHT_ARM | 1U << MUSTER_MEK_LEFT_ARM;
}

static unsigned leg_set(const MusterDesign *design)
{
    return (1U << design->location_count) - (1U << mek_first_leg(design));
}

static unsigned working_aes_locations(const Scoring *scoring)
{
    unsigned locations = scoring->construction->mek.aes_locations;

    if (locations == 0)
        return 0;
    FOR_EACH_RATED (fitting, scoring->design, ROLE_FITTING) {
        if (fitting->type == MUSTER_ITEM_AES && fitting->location != MUSTER_NO_LOCATION &&
            !scoring_works(scoring, fitting->mount))
            locations &= ~(1U << fitting->location);
    }
    return locations;
}

static void begin(Scoring *scoring)
{
    scoring->aes_locations = working_aes_locations(scoring) & arm_set(scoring->design);
}

/* The plate around a torso-mounted cockpit guards the pilot too, and counts twice. */
static void armor(Scoring *scoring)
{
    const MusterLocationState *torso = &scoring->condition->locations[MUSTER_MEK_CENTER_TORSO];
    bool guards_pilot = scoring->construction->mek.cockpit == COCKPIT_TORSO_MOUNTED &&
                        !(torso->flags & MUSTER_LOCATION_DESTROYED);

    scoring_add_armor(scoring, ARMOR_POINT_VALUE, guards_pilot ? torso->armor + torso->rear : 0);
}

static double engine_multiplier(const MusterDesign *design)
{
    static const double by_side_slots[] = {1, 0.825, 0.75, 0.5, 0.5, 0.5, 0.25};

    return by_side_slots[mek_engine_side_slots(design)];
}

static double gyro_multiplier(const MekConstruction *mek)
{
    if (mek->gyro == GYRO_HEAVY_DUTY)
        return 1;
    return mek->gyro == GYRO_NONE && mek->cockpit != COCKPIT_INTERFACE ? 0 : 0.5;
}

static void structure(Scoring *scoring)
{
    scoring_add_structure(scoring, engine_multiplier(scoring->design));
    scoring_add(scoring, MUSTER_TERM_GYRO, N_("Gyro, by tonnage"), scoring->design->tons,
                gyro_multiplier(&scoring->construction->mek));
}

static double armored_item_value(const Scoring *scoring, int index)
{
    const MusterMount *mount = &scoring->design->mounts[index];
    MusterEquipmentId id = scoring_munition(scoring, index);
    const MusterEquipment *item = muster_equipment(id);
    int slots = item->varies & MUSTER_VARIES_SLOTS ? mount->slots : item->slots;
    double value = item->kind == MUSTER_KIND_AMMO
                       ? muster_ammo_bv(id, scoring->edition)
                       : scoring_item_value(scoring, &(RatedMount){.equipment = id});

    /* A capacitor is armoured as one more slot of its PPC. */
    if (item->type == MUSTER_ITEM_PPC_CAPACITOR)
        return 0;
    if (item->type == MUSTER_ITEM_PPC && mount->linked != MUSTER_NO_MOUNT)
        return (value + muster_weapon_profile(id)->capacitor_bv) * ARMORED_SLOT_SHARE * (slots + 1);
    return value > 0 ? value * ARMORED_SLOT_SHARE * slots : ARMORED_SLOT_VALUE * slots;
}

/* The plating stays on the Mek, and in its value, whatever becomes of the component. */
static double armored_components_value(const Scoring *scoring)
{
    const MusterDesign *design = scoring->design;
    const MekConstruction *mek = &scoring->construction->mek;
    double value = 0;

    for (int mount = 0; mek->has_armored_equipment && mount < design->mount_count; mount++) {
        if (design->mounts[mount].flags & MUSTER_MOUNT_ARMORED)
            value += armored_item_value(scoring, mount);
    }
    return value + mek->armored_system_slots * ARMORED_SLOT_VALUE +
           mek->armored_gyro_slots * (design->tons * gyro_multiplier(mek) * ARMORED_SLOT_SHARE);
}

static void defensive_equipment(Scoring *scoring)
{
    scoring_defensive_equipment(scoring);
    scoring_add(scoring, MUSTER_TERM_DEFENSIVE_EQUIPMENT, N_("Armoured components"),
                armored_components_value(scoring), 1);
}

static int running_modifier(const Scoring *scoring)
{
    int flying;

    if (!mek_has_airmek_mode(scoring->design))
        return movement_modifier(scoring->movement.boosted_run);
    flying = mek_airmek_points(scoring);
    return flying > 0 ? movement_modifier(flying) + 1 : 0;
}

static void defensive_factor(Scoring *scoring)
{
    unsigned systems = scoring->construction->mek.signatures;
    int modifier = scoring_best_modifier(scoring, running_modifier(scoring));

    if (systems & (SIGNATURE_STEALTH | SIGNATURE_NULL))
        modifier += 2;
    if (systems & SIGNATURE_CHAMELEON)
        modifier += 2;
    if ((systems & SIGNATURE_VOID) && modifier <= 3)
        modifier = modifier < 3 ? 3 : 4;
    scoring_apply_modifier(scoring, modifier);
}

static double aes_multiplier(const Scoring *scoring)
{
    const MusterDesign *design = scoring->design;
    unsigned legs = leg_set(design);
    double multiplier = 1;

    for (int arms = __builtin_popcount(scoring->aes_locations); arms > 0; arms--)
        multiplier += 0.1;
    /* MegaMek has no figure for a tripod's legs. */
    if ((working_aes_locations(scoring) & legs) == legs && design->shape != MUSTER_SHAPE_TRIPOD)
        multiplier += design->shape == MUSTER_SHAPE_QUAD ? 0.4 : 0.2;
    return multiplier;
}

static void tonnage(Scoring *scoring)
{
    double tons = scoring->design->tons * aes_multiplier(scoring);

    switch (scoring->construction->mek.myomer) {
    case MYOMER_TRIPLE_STRENGTH:
    case MYOMER_PROTOTYPE_TRIPLE_STRENGTH:
        scoring_add(scoring, MUSTER_TERM_TONNAGE, N_("Mass, with triple-strength myomer"), tons, 1.5);
        break;
    case MYOMER_INDUSTRIAL_TRIPLE_STRENGTH:
        scoring_add(scoring, MUSTER_TERM_TONNAGE, N_("Mass, with industrial triple-strength myomer"), tons,
                    1.15);
        break;
    default:
        scoring_add(scoring, MUSTER_TERM_TONNAGE, N_("Mass"), tons, 1);
    }
}

static void speed_factor(Scoring *scoring)
{
    if (mek_has_airmek_mode(scoring->design))
        scoring_apply_speed(scoring, scoring->movement.boosted_run + (mek_airmek_points(scoring) + 1) / 2);
    else
        scoring_speed_factor(scoring);
    if (mek_has_industrial_cockpit(&scoring->construction->mek))
        scoring_multiply(scoring, MUSTER_TERM_SPEED_FACTOR, N_("No advanced fire control"), 0.9);
}

static void overall_factor(Scoring *scoring)
{
    const MekConstruction *mek = &scoring->construction->mek;

    if (mek->cockpit == COCKPIT_SMALL || mek->cockpit == COCKPIT_SMALL_COMMAND_CONSOLE)
        scoring_multiply(scoring, MUSTER_TERM_OVERALL_FACTOR, N_("Small cockpit"), 0.95);
    else if (mek->cockpit == COCKPIT_TORSO_MOUNTED)
        scoring_multiply(scoring, MUSTER_TERM_OVERALL_FACTOR, N_("Torso-mounted cockpit"), 0.95);
    else if (scoring_has(scoring, MUSTER_ITEM_DRONE_OPERATING_SYSTEM))
        scoring_overall_factor(scoring);
    else if (mek->cockpit == COCKPIT_INTERFACE)
        scoring_multiply(scoring, MUSTER_TERM_OVERALL_FACTOR, N_("Interface cockpit"), 1.3);
    else if (mek->cockpit == COCKPIT_VIRTUAL_REALITY)
        scoring_multiply(scoring, MUSTER_TERM_OVERALL_FACTOR, N_("Virtual reality piloting pod"), 1.4);
    if (mek->heat_sink_override_kit)
        scoring_multiply(scoring, MUSTER_TERM_OVERALL_FACTOR, N_("Heat sink override kit"), 1.01);
}

const FamilySteps mek_steps = {
    .facing = facing,
    .movement = mek_movement,
    .begin = begin,
    .armor = armor,
    .structure = structure,
    .defensive_equipment = defensive_equipment,
    .explosives = mek_explosives,
    .defensive_factor = defensive_factor,
    .tonnage = tonnage,
    .speed_factor = speed_factor,
    .overall_factor = overall_factor,
    .heat_efficiency = mek_heat_efficiency,
};
