/* What a Mek has without its file listing it, and what the rules ask about its fittings. */
#include "engine/rules/value/roles.h"
#include "mtf.h"

#define RATING_PER_HEAT_SINK 25

typedef struct {
    unsigned explosive_locations;
    bool has_clan_case, has_armor, has_structure;
} Survey;

static unsigned location_bit(int location)
{
    return location != MUSTER_NO_LOCATION ? 1U << location : 0;
}

static void count_up(uint8_t *count)
{
    *count += *count < UINT8_MAX;
}

static void note_fitting(DesignBuilder *builder, const MusterMount *mount, MusterItemType type)
{
    MekConstruction *mek = &builder->construction.mek;

    switch (type) {
    case MUSTER_ITEM_CASE:
    case MUSTER_ITEM_PROTOTYPE_CASE:
        mek->case_locations |= location_bit(mount->location);
        break;
    case MUSTER_ITEM_CASE_II:
        mek->case_ii_locations |= location_bit(mount->location);
        break;
    case MUSTER_ITEM_AES:
        mek->aes_locations |= location_bit(mount->location);
        break;
    case MUSTER_ITEM_TSM:
        mek->myomer = MYOMER_TRIPLE_STRENGTH;
        break;
    case MUSTER_ITEM_PROTOTYPE_TSM:
        mek->myomer = MYOMER_PROTOTYPE_TRIPLE_STRENGTH;
        break;
    case MUSTER_ITEM_INDUSTRIAL_TSM:
        mek->myomer = MYOMER_INDUSTRIAL_TRIPLE_STRENGTH;
        break;
    case MUSTER_ITEM_SUPER_COOLED_MYOMER:
        mek->myomer = MYOMER_SUPER_COOLED;
        break;
    case MUSTER_ITEM_NULL_SIGNATURE:
        mek->signatures |= SIGNATURE_NULL;
        break;
    case MUSTER_ITEM_VOID_SIGNATURE:
        mek->signatures |= SIGNATURE_VOID;
        break;
    case MUSTER_ITEM_CHAMELEON_SHIELD:
        mek->signatures |= SIGNATURE_CHAMELEON;
        break;
    case MUSTER_ITEM_MEDIUM_SHIELD:
        mek->medium_shields += mek_is_arm(&builder->design, mount->location);
        break;
    case MUSTER_ITEM_LARGE_SHIELD:
        mek->large_shields += mek_is_arm(&builder->design, mount->location);
        break;
    case MUSTER_ITEM_JUMP_JET:
        if (mek->jump_jet == MUSTER_NO_EQUIPMENT)
            mek->jump_jet = mount->equipment;
        break;
    case MUSTER_ITEM_JUMP_BOOSTER:
        mek->booster_jump = MIN(mount->size + 0.5, UINT8_MAX);
        break;
    case MUSTER_ITEM_PARTIAL_WING:
        mek->has_partial_wing = true;
        break;
    case MUSTER_ITEM_BOMB_BAY:
        builder->design.bomb_capacity += builder->design.land_air;
        break;
    default:
        break;
    }
}

static Survey survey_mounts(DesignBuilder *builder)
{
    MusterDesign *design = &builder->design;
    MekConstruction *mek = &builder->construction.mek;
    Survey survey = {0};

    for (int index = 0; index < design->mount_count; index++) {
        const MusterMount *mount = &design->mounts[index];
        const MusterEquipment *item = muster_equipment(mount->equipment);

        note_fitting(builder, mount, item->type);
        if (muster_equipment_is(item, MUSTER_IS_HEAT_SINK))
            design->heat_sinks += item->type == MUSTER_ITEM_COMPACT_HEAT_SINK_PAIR ? 2 : 1;
        if (item->family == MUSTER_AMMO_COOLANT_POD)
            count_up(&mek->coolant_pods);
        if (item->type == MUSTER_ITEM_ARMOR && muster_equipment_is(item, MUSTER_IS_STEALTH) &&
            !builder->construction.patchwork)
            mek->signatures |= SIGNATURE_STEALTH;
        if (item->kind == MUSTER_KIND_AMMO ? muster_equipment_is(item, MUSTER_IS_EXPLOSIVE)
                                           : roles_mount_may_explode(mount))
            survey.explosive_locations |=
                location_bit(mount->location) | location_bit(mount->second_location);
        mek->has_armored_equipment |= (mount->flags & MUSTER_MOUNT_ARMORED) != 0;
        survey.has_clan_case |= mount->equipment == MUSTER_ID_CLAN_CASE;
        survey.has_armor |= item->type == MUSTER_ITEM_ARMOR;
        survey.has_structure |= item->type == MUSTER_ITEM_STRUCTURE;
    }
    return survey;
}

static void survey_systems(DesignBuilder *builder)
{
    MekConstruction *mek = &builder->construction.mek;

    for (int location = 0; location < builder->design.location_count; location++) {
        int count;
        const MusterSlot *slots = builder_slots(builder, location, &count);

        for (int slot = 0; slot < count; slot++) {
            if (slots[slot].system == MUSTER_SYSTEM_ENGINE && builder->design.locations[location].has_rear)
                mek->engine_slots[location - MUSTER_MEK_CENTER_TORSO] |= 1U << slot;
            if (slots[slot].system != MUSTER_SYSTEM_NONE && slots[slot].armored)
                count_up(slots[slot].system == MUSTER_SYSTEM_GYRO ? &mek->armored_gyro_slots
                                                                  : &mek->armored_system_slots);
        }
    }
}

static void add_implied(DesignBuilder *builder, MusterEquipmentId equipment, int location)
{
    if (equipment != MUSTER_NO_EQUIPMENT)
        builder_add_mount(builder, equipment, location, MUSTER_MOUNT_IMPLIED);
}

/* The declared heat sinks that fill no slot, as far as the engine has room for them. */
static void add_engine_heat_sinks(MtfReader *reader)
{
    DesignBuilder *builder = &reader->builder;
    MusterConstruction *construction = &builder->construction;
    int room = construction->engine.rating / RATING_PER_HEAT_SINK *
               (construction->heat_sink == MUSTER_ID_COMPACT_HEAT_SINK ? 2 : 1);
    int count = CLAMP(reader->declared_heat_sinks - builder->design.heat_sinks, 0, MIN(room, UINT8_MAX));

    for (int i = 0; i < count; i++)
        add_implied(builder, construction->heat_sink, MUSTER_NO_LOCATION);
    construction->mek.engine_heat_sinks = count;
    builder->design.heat_sinks += count;
}

static unsigned locations_without_clan_case(const MtfReader *reader)
{
    Slice list = reader->fields[MTF_NO_CLAN_CASE];
    unsigned locations = 0;

    while (list.length > 0)
        locations |= location_bit(mtf_find_location(reader, slice_take_until(&list, ',')));
    return locations;
}

/* Clan CASE weighs nothing, and is taken to be wherever something could explode. */
static void add_clan_case(MtfReader *reader, unsigned explosive_locations)
{
    MekConstruction *mek = &reader->builder.construction.mek;
    unsigned locations = explosive_locations & ~(mek->case_locations | mek->case_ii_locations |
                                                 locations_without_clan_case(reader));

    for (int location = 0; location < reader->builder.design.location_count; location++) {
        if (locations & location_bit(location))
            add_implied(&reader->builder, MUSTER_ID_CLAN_CASE, location);
    }
    mek->case_locations |= locations;
}

void mtf_add_implied(MtfReader *reader)
{
    DesignBuilder *builder = &reader->builder;
    const MusterConstruction *construction = &builder->construction;
    Survey survey = survey_mounts(builder);

    survey_systems(builder);
    if (!survey.has_structure)
        add_implied(builder, muster_structure_of_type(construction->structure, construction->clan_structure),
                    MUSTER_NO_LOCATION);
    if (!survey.has_armor && !construction->patchwork)
        add_implied(builder, muster_armor_of_type(construction->plate[0].type, construction->plate[0].clan),
                    MUSTER_NO_LOCATION);
    add_engine_heat_sinks(reader);
    if (builder->design.clan || survey.has_clan_case)
        add_clan_case(reader, survey.explosive_locations);
}
