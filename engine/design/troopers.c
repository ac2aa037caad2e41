#include "troopers.h"

#include <math.h>

#define RIDER_TONS 0.2

Augmentation augmentation_of(Slice name)
{
    static const struct {
        const char *name;
        Augmentation augmentation;
    } known[] = {
        {"tsm_implant", AUGMENT_MYOMER},
        {"dermal_armor", AUGMENT_DERMAL_ARMOR},
        {"dermal_camo_armor", AUGMENT_DERMAL_CAMO},
        {"gas_effuser_pheromone", AUGMENT_PHEROMONE},
        {"gas_effuser_toxin", AUGMENT_TOXIN},
        {"suicide_implants", AUGMENT_EXPLOSIVE},
        {"pl_enhanced", AUGMENT_LIMBS},
        {"pl_tail", AUGMENT_TAIL},
        {"pl_masc", AUGMENT_FAST_LEGS},
        {"pl_flight", AUGMENT_WINGS},
        {"foot_cav", AUGMENT_FOOT_CAVALRY},
        {"pl_ienhanced", AUGMENT_IMPROVED_LIMBS},
        {"pl_extra_limbs", AUGMENT_EXTRA_LIMBS},
        {"pl_glider", AUGMENT_GLIDER},
        {"artificial_pain_shunt", AUGMENT_PAIN_SHUNT},
        {"comm_implant", AUGMENT_RADIO},
        {"boost_comm_implant", AUGMENT_BOOSTED_RADIO},
        {"cyber_imp_audio", AUGMENT_EARS},
        {"cyber_imp_visual", AUGMENT_EYES},
        {"cyber_imp_laser", AUGMENT_LASER_SIGHT},
        {"cyber_imp_tele", AUGMENT_TELESCOPE},
        {"mm_implants", AUGMENT_SENSES},
        {"enh_mm_implants", AUGMENT_KEEN_SENSES},
        {"filtration_implants", AUGMENT_FILTERS},
        {"triple_core_processor", AUGMENT_PROCESSOR},
        {"vdni", AUGMENT_INTERFACE},
        {"bvdni", AUGMENT_BUFFERED_INTERFACE},
        {"proto_dni", AUGMENT_PROTOTYPE_INTERFACE},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
        if (slice_is(name, known[i].name))
            return known[i].augmentation;
    }
    return 0;
}

bool limb_helps_climbing(Slice name)
{
    return slice_is(name, "GRAPPLER") || slice_is(name, "CLIMBING_CLAWS");
}

void platoon_fit_limbs(PlatoonConstruction *platoon, Slice name, int count)
{
    static const struct {
        const char *name;
        double damage;
    } weapons[] = {
        {"LASER", 0.11},      {"BALLISTIC", 0.01},     {"NEEDLER", 0.04},        {"SHOTGUN", 0.05},
        {"SMG", 0.05},        {"SONIC_STUNNER", 0.05}, {"BLADE", 0.02},          {"SHOCKER", 0.04},
        {"VIBROBLADE", 0.14}, {"RUMAL_GARROTE", 0.14}, {"CLIMBING_CLAWS", 0.02},
    };

    if (count <= 0)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(weapons); i++) {
        if (slice_is(name, weapons[i].name))
            platoon->limb_damage += weapons[i].damage * count;
    }
    platoon->climbing_limbs |= limb_helps_climbing(name);
}

static double tons_with_motive_gear(const MusterDesign *design, const PlatoonConstruction *platoon)
{
    switch (design->motion) {
    case MUSTER_MOTION_JUMP:
        return 0.165;
    case MUSTER_MOTION_MOTORIZED:
        return 0.195;
    case MUSTER_MOTION_UMU:
        return design->jump > 1 ? 0.295 : 0.135;
    case MUSTER_MOTION_SUBMARINE:
        return 0.9;
    case MUSTER_MOTION_VTOL:
        return platoon->microlite ? 1.4 : 1.9;
    default:
        return platoon_is_mechanized(design) ? 1 : 0.085;
    }
}

static double trooper_tons(const MusterDesign *design, const PlatoonConstruction *platoon)
{
    return tons_with_motive_gear(design, platoon) + (platoon->specialties & SPECIALTY_ENGINEERS ? 0.1 : 0) +
           (platoon->specialties & SPECIALTY_PARATROOPS ? 0.05 : 0) +
           (platoon->specialties & SPECIALTY_PARAMEDICS ? 0.05 : 0) + (platoon->anti_mek_gear ? 0.015 : 0);
}

static double field_gun_tons(const MusterDesign *design)
{
    double tons = 0;

    for (int mount = 0; mount < design->mount_count; mount++) {
        if (design->mounts[mount].location == PLATOON_FIELD_GUNS)
            tons += muster_equipment(design->mounts[mount].equipment)->tons;
    }
    return tons;
}

double platoon_tons(const MusterDesign *design, const PlatoonConstruction *platoon, int troopers)
{
    const Beast *beast = &platoon->beast;
    double tons;

    /* A large beast carries one trooper, and a bigger one a squad. */
    if (beast->size != BEAST_NONE)
        tons =
            RIDER_TONS * troopers + beast->tons * (beast->size == BEAST_LARGE ? troopers : platoon->squads);
    else
        tons = trooper_tons(design, platoon) * troopers + field_gun_tons(design);
    /* Up to the half ton, from whole kilograms. */
    return ceil(round(tons * 1000) / 500) / 2;
}

void platoon_muster(MusterDesign *design, const PlatoonConstruction *platoon)
{
    int troopers = platoon->squad_size * platoon->squads;

    design->locations[PLATOON_TROOPERS].structure = troopers;
    design->tons = platoon_tons(design, platoon, troopers);
}

int suit_slots(int location)
{
    return location == SUIT_SQUAD ? 10 : 2;
}

bool holds_small_arm(const MusterMount *mount)
{
    MusterItemType type = muster_equipment(mount->equipment)->type;

    return type == MUSTER_ITEM_AP_MOUNT || type == MUSTER_ITEM_ARMORED_GLOVE;
}
