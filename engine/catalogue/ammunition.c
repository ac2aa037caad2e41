/* Rounds: their figures in each edition, and which of them a bin may hold. */
#include "tables.h"

#include <muster/design.h>

double muster_ammo_bv(MusterEquipmentId ammo, MusterEdition edition)
{
    return catalogue_rounds[catalogue_profile(ammo, MUSTER_KIND_AMMO)].bv[edition];
}

int muster_ammo_shots(MusterEquipmentId ammo, MusterEdition edition)
{
    return catalogue_rounds[catalogue_profile(ammo, MUSTER_KIND_AMMO)].shots[edition];
}

MusterEquipmentId muster_weapon_standard_ammo(MusterEquipmentId weapon)
{
    return muster_weapon_profile(weapon)->ammo;
}

static bool share_flag(const MusterEquipment *a, const MusterEquipment *b, MusterEquipmentFlag flag)
{
    return muster_equipment_is(a, flag) == muster_equipment_is(b, flag);
}

static bool fits_bin(const MusterEquipment *round, const MusterEquipment *built)
{
    if (round->type != MUSTER_ITEM_AMMO || round->family != built->family ||
        round->family == MUSTER_AMMO_INFANTRY)
        return false;
    /* One launcher fires capital missiles of every size. */
    if (round->family == MUSTER_AMMO_AR10)
        return true;
    return round->rack == built->rack && round->tons == built->tons &&
           share_flag(round, built, MUSTER_IS_FOR_BATTLE_ARMOR) &&
           !muster_equipment_is(round, MUSTER_IS_ENCUMBERING) &&
           (round->munition == MUSTER_MUNITION_CASELESS) == (built->munition == MUSTER_MUNITION_CASELESS);
}

static bool clans_refuse(MusterMunition munition)
{
    switch (munition) {
    case MUSTER_MUNITION_ANTI_TSM:
    case MUSTER_MUNITION_DEAD_FIRE:
    case MUSTER_MUNITION_INFERNO_IV:
    case MUSTER_MUNITION_LISTEN_KILL:
    case MUSTER_MUNITION_MINE_CLEARANCE:
    case MUSTER_MUNITION_SEMI_GUIDED:
    case MUSTER_MUNITION_SWARM_I:
    case MUSTER_MUNITION_THUNDER_ACTIVE:
    case MUSTER_MUNITION_THUNDER_AUGMENTED:
    case MUSTER_MUNITION_THUNDER_INFERNO:
    case MUSTER_MUNITION_THUNDER_VIBRABOMB:
    case MUSTER_MUNITION_VIBRABOMB_IV:
        return true;
    default:
        return false;
    }
}

static bool suits_tech_base(const MusterEquipment *round, const MusterEquipment *built,
                            MusterAmmoCarrier carrier)
{
    const MusterEquipment *standard = &catalogue_items[round->standard];
    const MusterEquipment *own = &catalogue_items[built->standard];
    MusterTechBase foreign = carrier.clan ? MUSTER_TECH_INNER_SPHERE : MUSTER_TECH_CLAN;

    if (round->level == MUSTER_LEVEL_UNOFFICIAL && built->level != MUSTER_LEVEL_UNOFFICIAL)
        return false;
    if (round->tech == MUSTER_TECH_CLAN && clans_refuse(round->munition))
        return false;
    /* Some Inner Sphere rounds count as everyone's, though the Clans have their own at another value. */
    if (!carrier.mixed_tech && standard->tech == MUSTER_TECH_ALL && own->tech == MUSTER_TECH_CLAN &&
        standard->munition == own->munition)
        return false;
    /* A design that was built with the other side's rounds can keep to them. */
    return carrier.mixed_tech || built->tech == foreign ||
           (round->tech != foreign && standard->tech != foreign);
}

static bool flies(const MusterEquipment *round)
{
    if (muster_equipment_is(round, MUSTER_IS_INCENDIARY))
        return false;
    switch (round->munition) {
    case MUSTER_MUNITION_STANDARD:
        return round->family != MUSTER_AMMO_AC_LBX;
    case MUSTER_MUNITION_CLUSTER:
        return round->family == MUSTER_AMMO_AC_LBX || round->family == MUSTER_AMMO_GAUSS_SILVER_BULLET;
    case MUSTER_MUNITION_ARTEMIS:
    case MUSTER_MUNITION_ARTEMIS_V:
    case MUSTER_MUNITION_EXTENDED_RANGE:
    case MUSTER_MUNITION_HIGH_EXPLOSIVE:
        return true;
    default:
        return false;
    }
}

static bool suits_unit(const MusterEquipment *round, MusterAmmoCarrier carrier)
{
    bool for_protomek = muster_equipment_is(round, MUSTER_IS_FOR_PROTOMEK);

    if (carrier.edition == MUSTER_EDITION_051 && muster_equipment_is(round, MUSTER_IS_AFTER_051))
        return false;
    if (carrier.protomek)
        return for_protomek || !muster_equipment_is(round, MUSTER_IS_MACHINE_GUN);
    return !for_protomek && (!carrier.aerospace || flies(round));
}

int muster_ammo_alternatives(MusterEquipmentId ammo, MusterAmmoCarrier carrier,
                             MusterEquipmentId alternatives[MUSTER_MAX_MUNITIONS])
{
    const MusterEquipment *built = &catalogue_items[ammo];
    int count = 0;

    if (built->kind != MUSTER_KIND_AMMO)
        return 0;
    /* The generator puts every written round before the munitions that it derives. */
    for (int id = 1; id < catalogue_size && count < MUSTER_MAX_MUNITIONS; id++) {
        const MusterEquipment *round = &catalogue_items[id];

        if (id == ammo ||
            (fits_bin(round, built) && suits_tech_base(round, built, carrier) && suits_unit(round, carrier)))
            alternatives[count++] = (MusterEquipmentId)id;
    }
    return count;
}
