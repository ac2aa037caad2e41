/* What battle armour and infantry cost. */
#include "costing.h"

static double propulsion_rate(SuitClass weight, MusterMotion motion)
{
    switch (weight) {
    case SUIT_MEDIUM:
        return motion == MUSTER_MOTION_VTOL ? 100000 : 75000;
    case SUIT_HEAVY:
        return motion == MUSTER_MOTION_UMU ? 100000 : 150000;
    case SUIT_ASSAULT:
        return motion == MUSTER_MOTION_UMU ? 150000 : 300000;
    default:
        return 50000;
    }
}

static double manipulators_price(const Costing *costing)
{
    const MusterDesign *design = costing->design;
    double price = 0;

    for (const MusterMount *mount = design->mounts; mount < design->mounts + design->mount_count; mount++) {
        if (muster_equipment_is(muster_equipment(mount->equipment), MUSTER_IS_MANIPULATOR))
            price += inventory_price(&costing->inventory, mount);
    }
    return price;
}

int trooper_count(const MusterDesign *design)
{
    return design->family == MUSTER_FAMILY_INFANTRY ? design->locations[PLATOON_TROOPERS].structure
                                                    : suit_count(design);
}

void cost_battle_armor(Costing *costing)
{
    static const double chassis[] = {50000, 50000, 100000, 200000, 400000};
    const MusterDesign *design = costing->design;
    const int first_suit = SUIT_SQUAD + 1;

    costing_add(costing, PART_STRUCTURE, chassis[suit_class(design)]);
    costing_add(costing, PART_JUMP_JETS, design->jump * propulsion_rate(suit_class(design), design->motion));
    costing_add(costing, PART_GROUND_SPEED, 25000.0 * (design->walk - 1));
    costing_add(costing, PART_MANIPULATORS, manipulators_price(costing));
    costing_add(costing, PART_ARMOR,
                design->locations[first_suit].armor * muster_price_armor_point(design, first_suit));
    costing_multiply(costing, FACTOR_CLAN, design->clan ? 1.1 : 1);
    costing_add(costing, PART_TRAINING, design->clan ? 200000 : 150000);
    costing_add_equipment(costing);
    costing_multiply(costing, FACTOR_TROOPERS, trooper_count(design));
}

static double armed_trooper_price(MusterEquipmentId weapon)
{
    return 2000 * sqrt(muster_equipment(weapon)->cost);
}

/* For each trooper. */
static double kit_price(const PlatoonConstruction *platoon)
{
    static const double sneak_suits[] = {0, 7000, 21000, 28000};
    unsigned kit = platoon->kit;
    int sneak_systems = !!(kit & KIT_SNEAK_CAMO) + !!(kit & KIT_SNEAK_IR) + !!(kit & KIT_SNEAK_ECM);
    double price = kit & KIT_DEST ? 50000 : sneak_suits[sneak_systems];

    if (platoon->armor_kit != MUSTER_NO_EQUIPMENT)
        return muster_equipment(platoon->armor_kit)->cost;
    if (platoon->damage_divisor > 1)
        price += kit & KIT_ENCUMBERING ? 1600 : 4300;
    return price + (kit & KIT_SPACE_SUIT ? 5000 : 0);
}

static double motive_factor(const MusterDesign *design)
{
    switch (design->motion) {
    case MUSTER_MOTION_MOTORIZED:
        return 1.6;
    case MUSTER_MOTION_JUMP:
        return 2.6;
    case MUSTER_MOTION_UMU:
        return design->jump > 1 ? 2.5 : 2;
    case MUSTER_MOTION_VTOL:
        return design->construction->platoon.microlite ? 4 : 4.5;
    default:
        return platoon_is_mechanized(design) ? 3.2 : 1;
    }
}

static int specialty_factor(unsigned specialties)
{
    return (specialties & SPECIALTY_ENGINEERS ? 5 : 1) * (specialties & SPECIALTY_MARINES ? 3 : 1) *
           (specialties & SPECIALTY_MOUNTAIN ? 2 : 1) * (specialties & SPECIALTY_PARATROOPS ? 3 : 1) *
           (specialties & SPECIALTY_HOSTILE_WORLDS ? 5 : 1);
}

/* For each trooper. */
static double implants_price(uint32_t augmentations)
{
    static const struct {
        Augmentation augmentation;
        int price;
    } implants[] = {
        {AUGMENT_MYOMER, 2500000},
        {AUGMENT_DERMAL_ARMOR, 1500000},
        {AUGMENT_DERMAL_CAMO, 1100000},
        {AUGMENT_PHEROMONE, 40000},
        {AUGMENT_TOXIN, 10000},
        {AUGMENT_EXPLOSIVE, 250},
        {AUGMENT_LIMBS, 100000},
        {AUGMENT_IMPROVED_LIMBS, 202000},
        {AUGMENT_EXTRA_LIMBS, 400000},
        {AUGMENT_TAIL, 60000},
        {AUGMENT_FAST_LEGS, 255000},
        {AUGMENT_WINGS, 120000},
        {AUGMENT_GLIDER, 90000},
        {AUGMENT_PAIN_SHUNT, 500000},
        {AUGMENT_RADIO, 8000},
        {AUGMENT_BOOSTED_RADIO, 8000},
        {AUGMENT_EARS, 650000},
        {AUGMENT_EYES, 650000},
        {AUGMENT_LASER_SIGHT, 600000},
        {AUGMENT_TELESCOPE, 600000},
        {AUGMENT_SENSES, 900000},
        {AUGMENT_KEEN_SENSES, 1600000},
        {AUGMENT_FILTERS, 60000},
        {AUGMENT_PROCESSOR, 3000000},
        {AUGMENT_INTERFACE, 1400000},
        {AUGMENT_BUFFERED_INTERFACE, 2000000},
        {AUGMENT_PROTOTYPE_INTERFACE, 2500000},
    };
    double price = 0;

    for (size_t i = 0; augmentations != 0 && i < sizeof implants / sizeof *implants; i++)
        price += augmentations & implants[i].augmentation ? implants[i].price : 0;
    return price;
}

static double field_guns_price(const MusterDesign *design)
{
    double price = 0;

    for (const MusterMount *mount = design->mounts; mount < design->mounts + design->mount_count; mount++) {
        if (mount_is_field_gun(mount))
            price += weapon_price(mount);
    }
    return price;
}

void cost_infantry(Costing *costing)
{
    const MusterDesign *design = costing->design;
    const PlatoonConstruction *platoon = &costing->construction->platoon;
    double troopers = trooper_count(design),
           gunners = fmin(troopers, (double)platoon->secondaries_per_squad * platoon->squads);

    costing_add(costing, PART_SMALL_ARMS,
                (troopers - gunners) * armed_trooper_price(platoon->primary) +
                    gunners * armed_trooper_price(platoon->secondary));
    costing_add(costing, PART_ARMOR, troopers * kit_price(platoon));
    costing_multiply(costing, FACTOR_ANTI_MEK, platoon->anti_mek_gear ? 5 : 1);
    costing_multiply(costing, FACTOR_MOTIVE, motive_factor(design));
    costing_multiply(costing, FACTOR_SPECIALTIES, specialty_factor(platoon->specialties));
    costing_add(costing, PART_FIELD_GUNS, field_guns_price(design));
    costing_add(costing, PART_BEASTS, platoon->beast.size != BEAST_NONE ? 5000 * design->tons : 0);
    costing_add(costing, PART_IMPLANTS, troopers * implants_price(platoon->augmentations));
}
