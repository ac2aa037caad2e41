/* A large craft's weapons fire in bays. MegaMek makes each bay an item, in the slot after its first weapon.
 */
#include "aero-reading.h"

#define MOST_BAY_DAMAGE 700

typedef struct {
    int mount;
    double damage;
} OpenBay;

static double standard_damage(MusterEquipmentId weapon)
{
    return muster_weapon_profile(weapon)->aero_damage[0] *
           (muster_equipment_is(muster_equipment(weapon), MUSTER_IS_CAPITAL) ? CAPITAL_SCALE : 1);
}

static bool has_room(const OpenBay *bay, MusterEquipmentId weapon)
{
    return bay->damage + standard_damage(weapon) <= MOST_BAY_DAMAGE ||
           muster_equipment(weapon)->type == MUSTER_ITEM_MASS_DRIVER;
}

static bool suits(const MusterMount *bay, const BlkItem *weapon)
{
    return (bay->flags & MUSTER_MOUNT_REAR) == (weapon->flags & MUSTER_MOUNT_REAR) &&
           muster_weapon_profile(bay->equipment)->bay_class ==
               muster_weapon_profile(weapon->equipment)->bay_class &&
           (!muster_equipment_is(muster_equipment(bay->equipment), MUSTER_IS_SUB_CAPITAL) ||
            muster_equipment_is(muster_equipment(weapon->equipment), MUSTER_IS_SUB_CAPITAL));
}

static OpenBay open_bay(BlkReading *reading, const BlkItem *weapon, int location)
{
    int mount = builder_add_mount(&reading->builder, muster_weapon_profile(weapon->equipment)->bay, location,
                                  MUSTER_MOUNT_IMPLIED | (weapon->flags & MUSTER_MOUNT_REAR));

    builder_offer_slot(&reading->builder, mount, aero_slots_in(location));
    return (OpenBay){.mount = mount};
}

/* A location's first bay is opened before its weapon is tried in it. If the two are of different classes it
 * stays empty, and keeps its slot. */
static void place_weapon(BlkReading *reading, const BlkItem *weapon, int location, OpenBay *bay)
{
    bool first = bay->mount == MUSTER_NO_MOUNT;

    if (first)
        *bay = open_bay(reading, weapon, location);
    if ((weapon->opens_bay && !first) || !has_room(bay, weapon->equipment) ||
        !suits(builder_mount(&reading->builder, bay->mount), weapon))
        *bay = open_bay(reading, weapon, location);
    bay->damage += standard_damage(weapon->equipment);
}

/* A count of 1 stands for one lot, which is one round only of the largest kinds. */
static void size_bin(MusterMount *bin)
{
    const MusterEquipment *ammo = muster_equipment(bin->equipment);

    if (bin->shots == 1)
        bin->shots = ammo->shots;
    if (ammo->shots > 0)
        bin->size = ammo->tons * bin->shots / ammo->shots;
}

void aero_read_bays(BlkReading *reading, const char *location_name, int location)
{
    BlkLines lines = blk_equipment_lines(reading, location_name);
    OpenBay bay = {.mount = MUSTER_NO_MOUNT};
    BlkItem item;

    while (blk_next_item(reading, &lines, &item)) {
        int mount = aero_mount_item(reading, &item, location);

        if (muster_equipment(item.equipment)->kind == MUSTER_KIND_AMMO)
            size_bin(builder_mount(&reading->builder, mount));
        else if (muster_weapon_profile(item.equipment)->bay != MUSTER_NO_EQUIPMENT)
            place_weapon(reading, &item, location, &bay);
        else
            continue;
        builder_mount(&reading->builder, mount)->bay = bay.mount;
    }
}
