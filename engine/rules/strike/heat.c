/* How much of its fire a unit's cooling lets it keep up. */
#include "engine/rules/heat.h"
#include "conversion.h"

#define TOLERATED_HEAT 4

static int heat_capacity(const Conversion *conversion)
{
    const MusterDesign *design = conversion->design;
    const int *fitted = conversion->fitted;
    bool mek = strike_is_mek(conversion);
    int capacity = heat_sink_cooling(muster_equipment(conversion->construction->heat_sink)->type) *
                   (mek ? conversion->construction->mek.engine_heat_sinks : design->heat_sinks);

    for (int i = 0; i < design->mount_count; i++) {
        const MusterMount *mount = &design->mounts[i];
        const MusterEquipment *item = muster_equipment(mount->equipment);

        capacity += item->family == MUSTER_AMMO_COOLANT_POD;
        if (mek && mount->location != MUSTER_NO_LOCATION && muster_equipment_is(item, MUSTER_IS_HEAT_SINK))
            capacity += heat_sink_cooling(item->type);
    }
    return capacity + (fitted[MUSTER_ITEM_PARTIAL_WING] > 0 ? WING_COOLING : 0) +
           (fitted[MUSTER_ITEM_RADICAL_HEAT_SINK] > 0) + (fitted[MUSTER_ITEM_EMERGENCY_COOLANT] > 0);
}

static int mek_movement_heat(const Conversion *conversion)
{
    const Engine *engine = &conversion->construction->engine;
    const MusterEquipment *jet = muster_equipment(conversion->construction->mek.jump_jet);
    bool xxl = engine->type == ENGINE_XXL;
    int inches = conversion->moves.jump;

    if (inches == 0 || conversion->fitted[MUSTER_ITEM_JUMP_JET] == 0) {
        bool cool = engine->type == ENGINE_COMBUSTION || engine->type == ENGINE_FUEL_CELL;

        return conversion->design->industrial ? 0 : xxl ? 6 : cool ? 1 : 2;
    }
    if (muster_equipment_is(jet, MUSTER_IS_IMPROVED) && muster_equipment_is(jet, MUSTER_IS_PROTOTYPE))
        return larger(3, inches);
    if (muster_equipment_is(jet, MUSTER_IS_IMPROVED))
        return larger(3, xxl ? inches / 2 : strike_round_up(0.25 * inches));
    return xxl ? larger(6, inches) : larger(3, inches / 2);
}

/* What it makes before it fires. */
static int standing_heat(const Conversion *conversion)
{
    if (!strike_is_mek(conversion))
        return conversion->construction->plate[0].type == MUSTER_ARMOR_VEHICULAR_STEALTH ? STEALTH_HEAT : 0;

    unsigned signatures = conversion->construction->mek.signatures;

    return mek_movement_heat(conversion) + (signatures & ~SIGNATURE_CHAMELEON ? STEALTH_HEAT : 0) +
           (signatures & SIGNATURE_CHAMELEON ? CHAMELEON_HEAT : 0);
}

static double sustained_share(int capacity, int heat)
{
    return heat - TOLERATED_HEAT > capacity ? (double)capacity / (heat - TOLERATED_HEAT) : 1;
}

Endurance strike_endurance(const Conversion *conversion, const Arsenal *arsenal)
{
    if (!conversion->figures->tracks_heat && !conversion->figures->has_arcs)
        return (Endurance){1, 1, 1};

    int capacity = heat_capacity(conversion), standing = standing_heat(conversion);

    return (Endurance){
        sustained_share(capacity, standing + arsenal->heat),
        sustained_share(capacity, standing + arsenal->rear_heat),
        sustained_share(capacity, standing + arsenal->long_range_heat),
    };
}
