/* A file does not say which weapon a fire control system or a capacitor serves. MegaMek's choice decides the
 * battle value, so this makes the same one. */
#include "builder.h"

#define GUNS_IN_AN_ARRAY 4

static bool is_laser(const MusterEquipment *weapon)
{
    return muster_equipment_is(weapon, MUSTER_IS_LASER) || weapon->type == MUSTER_ITEM_CHEMICAL_LASER;
}

static bool suits(MusterItemType enhancer, MusterEquipmentId weapon_id)
{
    const MusterEquipment *weapon = muster_equipment(weapon_id);

    if (weapon->kind != MUSTER_KIND_WEAPON)
        return false;
    switch (enhancer) {
    case MUSTER_ITEM_LASER_INSULATOR:
        return is_laser(weapon);
    case MUSTER_ITEM_LASER_PULSE_MODULE:
        return is_laser(weapon) && !muster_equipment_is(weapon, MUSTER_IS_PULSE) &&
               weapon->tech != MUSTER_TECH_CLAN;
    case MUSTER_ITEM_APOLLO:
        return weapon->family == MUSTER_AMMO_MRM;
    case MUSTER_ITEM_PPC_CAPACITOR:
        return muster_weapon_profile(weapon_id)->capacitor_bv > 0;
    default:
        return muster_equipment_is(weapon, MUSTER_IS_ARTEMIS_COMPATIBLE);
    }
}

static bool try_link(DesignBuilder *builder, int enhancer_index, int weapon_index)
{
    MusterMount *enhancer = builder_mount(builder, enhancer_index);
    MusterMount *weapon = builder_mount(builder, weapon_index);

    if (weapon->linked != MUSTER_NO_MOUNT || weapon->location != enhancer->location ||
        !suits(muster_equipment(enhancer->equipment)->type, weapon->equipment))
        return false;
    enhancer->linked = weapon_index;
    weapon->linked = enhancer_index;
    return true;
}

static void link_first_free(DesignBuilder *builder, int enhancer)
{
    for (int weapon = 0; weapon < builder->design.mount_count; weapon++) {
        if (try_link(builder, enhancer, weapon))
            return;
    }
}

/* An array takes the first unbroken run of free guns of its size. */
static void link_array(DesignBuilder *builder, int array)
{
    const MusterMount *mount = builder_mount(builder, array);
    int rack = muster_equipment(mount->equipment)->rack;
    int count = 0, guns = 0;
    const MusterSlot *slots = mount->location >= 0 ? builder_slots(builder, mount->location, &count) : NULL;

    for (int i = 0; i < count && guns < GUNS_IN_AN_ARRAY; i++) {
        MusterMount *gun = slots[i].mount != MUSTER_NO_MOUNT ? builder_mount(builder, slots[i].mount) : NULL;
        const MusterEquipment *item = muster_equipment(gun != NULL ? gun->equipment : MUSTER_NO_EQUIPMENT);

        if (gun != NULL && gun->linked == MUSTER_NO_MOUNT && item->kind == MUSTER_KIND_WEAPON &&
            item->type != MUSTER_ITEM_MACHINE_GUN_ARRAY && muster_equipment_is(item, MUSTER_IS_MACHINE_GUN) &&
            item->rack == rack) {
            gun->linked = array;
            guns++;
        } else if (guns > 0) {
            return;
        }
    }
}

void builder_link(DesignBuilder *builder)
{
    for (int mount = 0; mount < builder->design.mount_count; mount++) {
        switch (muster_equipment(builder_mount(builder, mount)->equipment)->type) {
        case MUSTER_ITEM_LASER_INSULATOR:
        case MUSTER_ITEM_LASER_PULSE_MODULE:
            if (mount == 0 || !try_link(builder, mount, mount - 1))
                link_first_free(builder, mount);
            break;
        case MUSTER_ITEM_ARTEMIS_IV:
        case MUSTER_ITEM_ARTEMIS_V:
        case MUSTER_ITEM_PROTOTYPE_ARTEMIS:
        case MUSTER_ITEM_APOLLO:
        case MUSTER_ITEM_PPC_CAPACITOR:
            link_first_free(builder, mount);
            break;
        case MUSTER_ITEM_MACHINE_GUN_ARRAY:
            link_array(builder, mount);
            break;
        default:
            break;
        }
    }
}
