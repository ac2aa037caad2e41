#include "config.h"

#include "builder.h"
#include "engine/rules/value/roles.h"
#include "storage.h"
#include <glib/gi18n-lib.h>
#include <muster/error.h>

#define MILITARY_BAR 10
#define COMMERCIAL_BAR 5
#define USUAL_MOUNTS 48

void builder_init(DesignBuilder *builder)
{
    memset(builder, 0, sizeof *builder);
    builder->design.construction = &builder->construction;
    builder->construction.engine.type = ENGINE_NONE;
    builder->sections[SECTION_MOUNTS] = g_byte_array_sized_new(USUAL_MOUNTS * sizeof(MusterMount));
    builder->design.mounts = (MusterMount *)builder->sections[SECTION_MOUNTS]->data;
    builder_set_plate(builder, MUSTER_ARMOR_STANDARD, false);
}

void builder_clear(DesignBuilder *builder)
{
    for (int section = 0; section < SECTION_COUNT; section++)
        g_clear_pointer(&builder->sections[section], g_byte_array_unref);
    for (int location = 0; location < MUSTER_MAX_LOCATIONS; location++)
        g_clear_pointer(&builder->slots[location], g_byte_array_unref);
}

static void append(GByteArray **array, const void *data, gsize size)
{
    if (*array == NULL)
        *array = g_byte_array_sized_new(MAX(size, MUSTER_MEK_SLOTS * sizeof(MusterSlot)));
    g_byte_array_append(*array, data, size);
}

void builder_append(DesignBuilder *builder, DesignSection section, const void *data, gsize size)
{
    g_autofree char *valid = NULL;

    if (section >= SECTION_CHASSIS && size > 0 && !g_utf8_validate_len(data, size, NULL)) {
        data = valid = g_utf8_make_valid(data, size);
        size = strlen(valid);
    }
    append(&builder->sections[section], data, size);
}

void builder_set_text(DesignBuilder *builder, DesignSection section, const char *text, gsize length)
{
    g_clear_pointer(&builder->sections[section], g_byte_array_unref);
    builder_append(builder, section, text, length);
}

void builder_add_quirk(DesignBuilder *builder, const char *name, gsize length)
{
    if (length == 0)
        return;
    if (builder->sections[SECTION_QUIRKS] != NULL)
        builder_append(builder, SECTION_QUIRKS, ",", 1);
    builder_append(builder, SECTION_QUIRKS, name, length);
}

void builder_set_unknown(DesignBuilder *builder, const char *text, gsize length)
{
    if (builder->sections[SECTION_UNKNOWN] == NULL)
        builder_append(builder, SECTION_UNKNOWN, length > 0 ? text : "?", MAX(length, 1));
}

Plate plate_of_type(MusterArmorType type, bool clan)
{
    Plate plate = {.type = type, .bar = MILITARY_BAR, .clan = clan};

    if (type == MUSTER_ARMOR_COMMERCIAL)
        plate.bar = COMMERCIAL_BAR;
    else if (type >= MUSTER_ARMOR_BAR_2 && type <= MUSTER_ARMOR_BAR_10)
        plate.bar = 2 + type - MUSTER_ARMOR_BAR_2;
    return plate;
}

void builder_set_plate(DesignBuilder *builder, MusterArmorType type, bool clan)
{
    for (int location = 0; location < MUSTER_MAX_LOCATIONS; location++)
        builder->construction.plate[location] = plate_of_type(type, clan);
}

MusterMount *builder_mount(DesignBuilder *builder, int mount)
{
    if (mount == MUSTER_NO_MOUNT)
        return &builder->discarded;
    return (MusterMount *)builder->sections[SECTION_MOUNTS]->data + mount;
}

static int append_mount(DesignBuilder *builder, MusterEquipmentId equipment, int location,
                        MusterMountFlags flags)
{
    const MusterEquipment *item = muster_equipment(equipment);
    MusterMount mount = {
        .equipment = equipment,
        .flags = flags,
        .location = location,
        .second_location = MUSTER_NO_LOCATION,
        .linked = MUSTER_NO_MOUNT,
        .bay = MUSTER_NO_MOUNT,
        .shots = item->kind == MUSTER_KIND_AMMO ? item->shots : 0,
        .size = 1,
    };

    if (builder->design.mount_count == MUSTER_MAX_MOUNTS) {
        builder->over_limit = true;
        return MUSTER_NO_MOUNT;
    }
    append(&builder->sections[SECTION_MOUNTS], &mount, sizeof mount);
    builder->design.mounts = builder_mount(builder, 0);
    return builder->design.mount_count++;
}

static void add_built_in_rounds(DesignBuilder *builder, int launcher, MusterEquipmentId weapon)
{
    MusterEquipmentId ammo = muster_weapon_standard_ammo(weapon);
    int rounds = muster_equipment_is(muster_equipment(weapon), MUSTER_IS_DOUBLE_ONE_SHOT) ? 2 : 1;

    for (int i = 0; i < rounds && ammo != MUSTER_NO_EQUIPMENT; i++) {
        int round =
            append_mount(builder, ammo, MUSTER_NO_LOCATION, MUSTER_MOUNT_IMPLIED | MUSTER_MOUNT_BUILT_IN);

        builder_mount(builder, round)->shots = 1;
        builder_mount(builder, round)->linked = launcher;
    }
}

int builder_add_mount(DesignBuilder *builder, MusterEquipmentId equipment, int location,
                      MusterMountFlags flags)
{
    const MusterEquipment *item = muster_equipment(equipment);
    int mount = append_mount(builder, equipment, location, flags);

    if (item->kind == MUSTER_KIND_WEAPON && muster_equipment_is(item, MUSTER_IS_ONE_SHOT))
        add_built_in_rounds(builder, mount, equipment);
    return mount;
}

static void count_slot(DesignBuilder *builder, int mount)
{
    if (builder_mount(builder, mount)->slots < UINT8_MAX)
        builder_mount(builder, mount)->slots++;
}

void builder_add_slot(DesignBuilder *builder, int location, MusterSlot slot)
{
    if (builder->design.slot_count == MUSTER_MAX_MOUNTS) {
        builder->over_limit = true;
        return;
    }
    append(&builder->slots[location], &slot, sizeof slot);
    builder->design.slot_count++;
    count_slot(builder, slot.mount);
    count_slot(builder, slot.second_mount);
}

void builder_add_mount_slot(DesignBuilder *builder, int mount)
{
    int location = builder_mount(builder, mount)->location;

    if (mount != MUSTER_NO_MOUNT && location != MUSTER_NO_LOCATION)
        builder_add_slot(builder, location, (MusterSlot){.mount = mount, .second_mount = MUSTER_NO_MOUNT});
}

const MusterSlot *builder_slots(const DesignBuilder *builder, int location, int *count)
{
    const GByteArray *slots = builder->slots[location];

    *count = slots != NULL ? slots->len / sizeof(MusterSlot) : 0;
    return slots != NULL ? (const MusterSlot *)slots->data : NULL;
}

void builder_offer_slot(DesignBuilder *builder, int mount, int room)
{
    int location = builder_mount(builder, mount)->location, taken = room;

    if (location != MUSTER_NO_LOCATION)
        builder_slots(builder, location, &taken);
    if (taken < room)
        builder_add_mount_slot(builder, mount);
}

static void gather_slots(DesignBuilder *builder)
{
    int first = 0;

    builder->sections[SECTION_SLOTS] =
        g_byte_array_sized_new(builder->design.slot_count * sizeof(MusterSlot));
    for (int location = 0; location < MUSTER_MAX_LOCATIONS; location++) {
        int count;
        const MusterSlot *slots = builder_slots(builder, location, &count);

        builder->design.locations[location].first_slot = first;
        builder->design.locations[location].slot_count = count;
        if (count > 0)
            builder_append(builder, SECTION_SLOTS, slots, count * sizeof *slots);
        first += count;
    }
    builder->design.slots = (const MusterSlot *)builder->sections[SECTION_SLOTS]->data;
}

static bool list_roles(DesignBuilder *builder)
{
    GByteArray *rated = builder->sections[SECTION_RATED_MOUNTS] = g_byte_array_new();
    bool fits;

    g_byte_array_set_size(rated,
                          (builder->design.mount_count + 1) * MAX_ROLES_OF_A_MOUNT * sizeof(RatedMount));
    fits = roles_assign(&builder->design, &builder->construction, (RatedMount *)rated->data);
    g_byte_array_set_size(rated, builder->construction.role_starts[ROLE_COUNT] * sizeof(RatedMount));
    return fits;
}

MusterDesign *builder_finish(DesignBuilder *builder, const char *file_name, GError **error)
{
    if (builder->over_limit) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                    _("%s: the design has more than the limit of %d items"), file_name, MUSTER_MAX_MOUNTS);
        return NULL;
    }
    gather_slots(builder);
    if (!list_roles(builder)) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                    _("%s: the design has more than the limit of %d weapons for its kind of unit"), file_name,
                    MAX_HEAT_TRACKED_WEAPONS);
        return NULL;
    }
    return storage_assemble(&builder->design, &builder->construction, builder->sections);
}
