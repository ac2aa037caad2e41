#include "force-value.h"

#include <math.h>

#define NETWORK_RATE 0.05
#define BOOSTED_NETWORK_RATE 0.07
#define NETWORK_CAP 0.40
#define NOVA_CAP 0.35
#define HOMING_LAUNCHER_BV 50

static void survey_network_set(const MusterEquipment *item, ForceGear *gear)
{
    switch (item->type) {
    case MUSTER_ITEM_C3_MASTER:
        gear->masters++;
        gear->boosted |= muster_equipment_is(item, MUSTER_IS_BOOSTED);
        break;
    case MUSTER_ITEM_C3_BOOSTED_SLAVE:
        gear->boosted = true;
        gear->slave = true;
        break;
    case MUSTER_ITEM_C3_SLAVE:
    case MUSTER_ITEM_C3_EMERGENCY_MASTER:
        gear->slave = true;
        break;
    case MUSTER_ITEM_C3I:
        gear->c3i = true;
        break;
    case MUSTER_ITEM_NAVAL_C3:
        gear->naval = true;
        break;
    case MUSTER_ITEM_NOVA_CEWS:
        gear->nova = true;
        break;
    default:
        break;
    }
}

static bool matters_to_a_force(const MusterEquipment *item)
{
    switch (item->kind) {
    case MUSTER_KIND_AMMO:
        return item->munition == MUSTER_MUNITION_HOMING || item->munition == MUSTER_MUNITION_SEMI_GUIDED;
    case MUSTER_KIND_WEAPON:
        return item->type != MUSTER_ITEM_BAY &&
               (muster_equipment_is(item, MUSTER_IS_TAG) || muster_equipment_is(item, MUSTER_IS_ARTILLERY));
    default: {
        ForceGear alone = {0};
        survey_network_set(item, &alone);
        return alone.slave || alone.c3i || alone.naval || alone.nova;
    }
    }
}

static void survey_bombs(const MusterCondition *condition, MusterEdition edition, ForceGear *gear)
{
    for (int i = 0; i < MUSTER_MAX_BOMB_KINDS; i++) {
        const MusterBombLoad *load = &condition->bombs[i];
        int count = load->external + load->internal;
        if (count == 0)
            continue;
        const MusterEquipment *bomb = muster_equipment(load->equipment);
        double bv = muster_ammo_bv(load->equipment, edition) * count;
        gear->bomb_bv += bv;
        gear->bombs += bv > 0 ? count : 0;
        if (bomb->munition == MUSTER_MUNITION_HOMING) {
            gear->homing_bombs += count;
            gear->homing_bomb_bv += bv;
            /* MegaMek counts these, and not TAG pods, among a unit's TAGs. */
            gear->tags += count;
        }
    }
}

void gear_survey(const MusterDesign *design, const MusterCondition *condition, MusterEdition edition,
                 ForceGear *gear)
{
    int rear_tags = 0, artillery = 0;
    bool has_homing_rounds = false;

    *gear = (ForceGear){0};
    for (int i = 0; i < design->mount_count; i++) {
        const MusterMountState *state = &condition->mounts[i];
        const MusterEquipment *item = muster_equipment(state->equipment);
        if (!matters_to_a_force(item) || !muster_condition_mount_works(condition, design, i))
            continue;
        survey_network_set(item, gear);
        if (item->kind == MUSTER_KIND_AMMO && state->shots > 0) {
            gear->guided_bins++;
            gear->guided_bv += muster_ammo_bv(state->equipment, edition);
            has_homing_rounds |= item->munition == MUSTER_MUNITION_HOMING;
        } else if (item->kind == MUSTER_KIND_WEAPON && muster_equipment_is(item, MUSTER_IS_TAG)) {
            gear->tags++;
            rear_tags += (design->mounts[i].flags & MUSTER_MOUNT_REAR) != 0;
        } else if (item->kind == MUSTER_KIND_WEAPON) {
            artillery++;
        }
    }
    survey_bombs(condition, edition, gear);
    gear->only_rear_tag = gear->tags == 1 && rear_tags == 1;
    gear->homing_launchers = has_homing_rounds ? artillery : 0;
}

void side_add(SideSums *side, const ForceGear *gear, int base, MusterEdition edition)
{
    bool by_launcher = edition == MUSTER_EDITION_CORE;

    side->guided_count += gear->homing_bombs + (by_launcher ? gear->homing_launchers : gear->guided_bins);
    side->guided_bv += gear->homing_bomb_bv;
    side->guided_bv += by_launcher ? HOMING_LAUNCHER_BV * (double)gear->homing_launchers : gear->guided_bv;
    if (gear->nova) {
        side->nova.count++;
        side->nova.bv += base;
    }
}

/* Up to 0.51, each member pays a share of the whole network's value. */
static double shared_network_cost(const ForceGear *gear, int base, NetworkGroup network)
{
    double cost = network.bv * (gear->boosted ? BOOSTED_NETWORK_RATE : NETWORK_RATE);
    return gear->nova ? fmin(cost, base * NOVA_CAP) : cost;
}

/* Since then, each pays a share of its own that grows with the network. */
static double own_network_cost(const ForceGear *gear, int own, NetworkGroup network)
{
    double rate = fmin(network.count * NETWORK_RATE, gear->nova ? NOVA_CAP : NETWORK_CAP);
    return own * (gear->boosted ? rate + NETWORK_RATE : rate);
}

Surcharges surcharges_of(const ForceGear *gear, int base, const SideSums *side, NetworkGroup network,
                         MusterEdition edition)
{
    bool is_old = edition == MUSTER_EDITION_051;
    double tags = gear->only_rear_tag && !is_old ? 0.5 : gear->tags;
    Surcharges surcharges = {.tag = tags * side->guided_bv, .stores = gear->bomb_bv};

    if (network.count < 2 && gear->nova)
        network = side->nova;
    if (network.count >= 2) {
        surcharges.network_members = network.count;
        surcharges.network =
            muster_round(is_old ? shared_network_cost(gear, base, network)
                                : own_network_cost(gear, muster_round(base + surcharges.tag), network));
    }
    return surcharges;
}
