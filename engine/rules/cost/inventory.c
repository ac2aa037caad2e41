#include "inventory.h"

double weapon_price(const MusterMount *mount)
{
    const MusterEquipment *weapon = muster_equipment(mount->equipment);

    return weapon->cost + (mount->flags & MUSTER_MOUNT_ARMORED ? ARMORED_SLOT_PRICE * mount->slots : 0);
}

double weapon_tons(const MusterDesign *design, const MusterEquipment *weapon)
{
    if (design->family != MUSTER_FAMILY_PROTOMEK)
        return weapon->tons;
    /* A ProtoMek's launchers are built tube by tube. */
    switch (weapon->type) {
    case MUSTER_ITEM_SRM:
    case MUSTER_ITEM_SR_TORPEDO:
        return weapon->rack * 0.25;
    case MUSTER_ITEM_STREAK_SRM:
        return weapon->rack * 0.5;
    case MUSTER_ITEM_LRM:
    case MUSTER_ITEM_LR_TORPEDO:
        return weapon->rack * 0.2;
    case MUSTER_ITEM_STREAK_LRM:
        return weapon->rack * 0.4;
    default:
        return weapon->tons;
    }
}

/* MegaMek reckons an aircraft's needs by a shorter list, which takes in chemical lasers. */
static bool draws_power(const MusterDesign *design, const MusterEquipment *weapon)
{
    bool laser = muster_equipment_is(weapon, MUSTER_IS_LASER), unfed = weapon->family == MUSTER_AMMO_NONE;

    if (muster_equipment_is(weapon, MUSTER_IS_PPC))
        return true;
    if (design->family == MUSTER_FAMILY_FIXED_WING_SUPPORT)
        return laser;
    return muster_equipment_is(weapon, MUSTER_IS_PLASMA) ||
           (unfed && (laser || muster_equipment_is(weapon, MUSTER_IS_FLAMER)));
}

static void note_weapon(Inventory *inventory, const MusterMount *mount, const MusterEquipment *weapon)
{
    const MusterDesign *design = inventory->design;
    double tons = weapon_tons(design, weapon);
    bool small_arm =
        muster_equipment_is(weapon, MUSTER_IS_INFANTRY) && !muster_equipment_is(weapon, MUSTER_IS_SUPPORT);

    inventory->weapon_price += weapon_price(mount);
    if (muster_equipment_is(weapon, MUSTER_IS_DIRECT_FIRE) && weapon->type != MUSTER_ITEM_TASER)
        inventory->direct_fire_tons += tons;
    if (!small_arm && !muster_equipment_is(weapon, MUSTER_IS_AMS))
        inventory->controlled_tons += tons;
    if (draws_power(design, weapon)) {
        inventory->powered_tons += tons;
        inventory->powered_heat += weapon->heat - (weapon->heat > 1 && mount_linked_type(design, mount) ==
                                                                           MUSTER_ITEM_LASER_INSULATOR);
    }
    if (mount->location == MUSTER_NO_LOCATION)
        return;
    inventory->tons_in[mount->location].weapons += tons;
    if (mount_linked_type(design, mount) == MUSTER_ITEM_PPC_CAPACITOR)
        inventory->tons_in[mount->location].weapons +=
            muster_equipment(design->mounts[mount->linked].equipment)->tons;
    if (mount->flags & MUSTER_MOUNT_PINTLE)
        inventory->tons_in[mount->location].pintle += tons;
}

static void note_load(Inventory *inventory, const MusterMount *mount, const MusterEquipment *item)
{
    if (item->type == MUSTER_ITEM_LASER_PULSE_MODULE)
        inventory->direct_fire_tons += item->tons;
    if (mount->location == MUSTER_NO_LOCATION || muster_equipment_is(item, MUSTER_IS_HEAT_SINK))
        return;
    if (mount->flags & MUSTER_MOUNT_SPONSON)
        inventory->sponson_tons += item->tons;
    if (mount->flags & MUSTER_MOUNT_TURRET)
        inventory->tons_in[mount->location].turret += item->tons;
    if (item->type == MUSTER_ITEM_CARGO || item->type == MUSTER_ITEM_LIQUID_CARGO)
        inventory->tons_in[mount->location].cargo += mount->size;
}

void inventory_take(Inventory *inventory, const MusterDesign *design)
{
    *inventory = (Inventory){.design = design};
    for (const MusterMount *mount = design->mounts; mount < design->mounts + design->mount_count; mount++) {
        const MusterEquipment *item = muster_equipment(mount->equipment);

        inventory->counts[item->type]++;
        if (item->kind == MUSTER_KIND_WEAPON)
            note_weapon(inventory, mount, item);
        if (item->kind != MUSTER_KIND_AMMO)
            note_load(inventory, mount, item);
    }
}
