/* An item's records and names, by id. */
#include "tables.h"

const MusterEquipment *const muster_catalogue = catalogue_items;

int muster_catalogue_size(void)
{
    return catalogue_size;
}

const MusterWeaponProfile *muster_weapon_profile(MusterEquipmentId id)
{
    return &catalogue_weapons[catalogue_profile(id, MUSTER_KIND_WEAPON)];
}

const MusterMaterial *muster_material(MusterEquipmentId id)
{
    return &catalogue_materials[catalogue_profile(id, MUSTER_KIND_MISC)];
}

const char *muster_equipment_name(MusterEquipmentId id)
{
    return catalogue_text + catalogue_names[id].display;
}

const char *muster_equipment_internal_name(MusterEquipmentId id)
{
    return catalogue_text + catalogue_names[id].internal;
}

const char *muster_munition_name(MusterEquipmentId id)
{
    return catalogue_text + catalogue_names[id].munition;
}

MusterEquipmentId muster_armor_of_type(MusterArmorType type, bool clan)
{
    return (unsigned)type < MUSTER_ARMOR_TYPE_COUNT ? catalogue_armor[type][clan] : MUSTER_NO_EQUIPMENT;
}

MusterEquipmentId muster_structure_of_type(MusterStructureType type, bool clan)
{
    return (unsigned)type < MUSTER_STRUCTURE_TYPE_COUNT ? catalogue_structure[type][clan]
                                                        : MUSTER_NO_EQUIPMENT;
}

MusterEquipmentId muster_bomb_at(int index)
{
    return index >= 0 && index < catalogue_bomb_count ? catalogue_bombs[index] : MUSTER_NO_EQUIPMENT;
}
