/* What crews and friends add to each unit. */
#include "engine/force/crew/crew.h"
#include "engine/force/force-private.h"
#include "totals.h"

#include <muster/alpha-strike.h>
#include <string.h>

/* MegaMek takes the figure that a design states as final, whatever its crew and friends. */
static bool has_stated_value(const Unit *unit)
{
    return unit->shown.design && unit->shown.design->stated_bv > 0;
}

static MusterSkills rated_skills(const Unit *unit, MusterSkills ground, MusterSkills aero)
{
    if (unit->shown.crew.seat_count == 0 || has_stated_value(unit))
        return (MusterSkills){MUSTER_DEFAULT_GUNNERY, MUSTER_DEFAULT_PILOTING};
    return skills_as_rated(unit->shown.design, unit->shown.condition, ground, aero, unit->implants);
}

static MusterSkills crew_skills(const Unit *unit)
{
    const int *gunner = crew_gunner(&unit->shown.crew)->numbers,
              *pilot = crew_pilot(&unit->shown.crew)->numbers;

    return rated_skills(unit, (MusterSkills){gunner[MUSTER_SEAT_GUNNERY], pilot[MUSTER_SEAT_PILOTING]},
                        (MusterSkills){gunner[MUSTER_SEAT_AERO_GUNNERY], pilot[MUSTER_SEAT_AERO_PILOTING]});
}

static int value_with(double before_skill, MusterSkills skills)
{
    return whole_points(before_skill * muster_skill_multiplier(skills.gunnery, skills.piloting));
}

/* One unit's part in the sums of an edition. */
typedef struct {
    int base;
    ForceGear gear;
    NetworkGroup network;
    Surcharges surcharges;
    int guided_count;
} Share;

static void surcharge(const Unit *unit, Share *share, const SideSums *side, MusterEdition edition)
{
    if (has_stated_value(unit))
        return;
    share->surcharges = surcharges_of(&share->gear, share->base, side, share->network, edition);
    share->guided_count = side->guided_count;
}

/* Takes each share's base and gear, and works out its surcharges and the SIDES. */
static void apportion(const MusterForce *force, Share *shares, MusterEdition edition, SideSums *sides)
{
    memset(sides, 0, MUSTER_SECTION_COUNT * sizeof *sides);
    FOR_EACH_UNIT(unit, force)
    {
        Share *share = &shares[unit->shown.index];
        share->gear.nova &= !unit->off_board;
        side_add(&sides[unit->shown.section], &share->gear, share->base, edition);
        if (unit->shown.link.network != MUSTER_NO_UNIT && unit->shown.link.kind != MUSTER_NETWORK_NOVA) {
            shares[unit->shown.link.network].network.count++;
            shares[unit->shown.link.network].network.bv += share->base;
        }
    }
    FOR_EACH_UNIT(unit, force)
    {
        Share *share = &shares[unit->shown.index];
        if (unit->shown.link.network != MUSTER_NO_UNIT)
            share->network = shares[unit->shown.link.network].network;
        surcharge(unit, share, &sides[unit->shown.section], edition);
    }
}

static double before_skill(const Share *share)
{
    return share->base + share->surcharges.tag + share->surcharges.network + share->surcharges.stores;
}

/* Each bonus is the step in the rounded running total, so that they sum exactly. */
static void list_bonuses(MusterValue *value, const Share *share)
{
    const double amounts[MUSTER_BONUS_COUNT] = {share->surcharges.tag, share->surcharges.network,
                                                share->surcharges.stores};
    const int counts[MUSTER_BONUS_COUNT] = {share->guided_count, share->surcharges.network_members,
                                            share->gear.bombs};
    double running = value->bv_base;

    value->bonus_count = 0;
    value->bv_force = value->bv_base;
    for (MusterBonusKind kind = 0; kind < MUSTER_BONUS_COUNT; kind++) {
        if (amounts[kind] <= 0)
            continue;
        running += amounts[kind];
        value->bonuses[value->bonus_count++] =
            (MusterBonus){kind, whole_points(running) - value->bv_force, counts[kind]};
        value->bv_force = whole_points(running);
    }
}

static int cause_count(const MusterValue *value)
{
    int count = 0;

    for (int i = 0; i < value->bonus_count; i++)
        count += value->bonuses[i].count;
    return count;
}

static void price_card(MusterUnit *unit)
{
    MusterValue *value = &unit->value;

    value->strike_skill = MUSTER_STRIKE_REGULAR_SKILL;
    if (unit->crew.seat_count > 0)
        value->strike_skill =
            muster_strike_skill(unit->design, crew_gunner(&unit->crew)->numbers[MUSTER_SEAT_GUNNERY],
                                crew_pilot(&unit->crew)->numbers[MUSTER_SEAT_PILOTING]);
    value->points = muster_strike_points_at_skill(value->regular_points, value->strike_skill);
}

static void value_unit(Unit *unit, const Share *share)
{
    MusterValue *value = &unit->shown.value;
    MusterSkills skills = crew_skills(unit);
    int bv = value->bv, bv_force = value->bv_force, causes = cause_count(value);

    list_bonuses(value, share);
    unit->before_skill = before_skill(share);
    unit->network_group = share->network;
    value->gunnery = skills.gunnery;
    value->piloting = skills.piloting;
    value->skill_multiplier = muster_skill_multiplier(skills.gunnery, skills.piloting);
    value->bv = value_with(unit->before_skill, skills);
    price_card(&unit->shown);
    unit->changed |= bv != value->bv || bv_force != value->bv_force || causes != cause_count(value);
}

void force_revalue(MusterForce *force)
{
    g_autofree Share *shares = g_new0(Share, force->units->len + 1);

    force_resolve_links(force);
    FOR_EACH_UNIT(unit, force)
    {
        shares[unit->shown.index].base = unit->shown.value.bv_base;
        shares[unit->shown.index].gear = unit->gear;
    }
    apportion(force, shares, force->edition, force->sides);
    FOR_EACH_UNIT(unit, force)
    {
        if (!unit->unscored)
            value_unit(unit, &shares[unit->shown.index]);
    }
    force_sum_totals(force);
}

Standing unit_standing(const Unit *unit)
{
    return (Standing){totals_part_of(&unit->shown),
                      unit->gear,
                      unit->built_gear,
                      unit->peer_sets,
                      unit->shown.id,
                      unit->network_id,
                      unit->master_id,
                      unit->shown.game_id,
                      unit->carrier_id,
                      unit->implants,
                      unit->off_board};
}

static bool gear_equal(const ForceGear *a, const ForceGear *b)
{
    return a->tags == b->tags && a->only_rear_tag == b->only_rear_tag && a->guided_bins == b->guided_bins &&
           a->guided_bv == b->guided_bv && a->homing_launchers == b->homing_launchers &&
           a->homing_bombs == b->homing_bombs && a->homing_bomb_bv == b->homing_bomb_bv &&
           a->masters == b->masters && a->slave == b->slave && a->boosted == b->boosted && a->c3i == b->c3i &&
           a->naval == b->naval && a->nova == b->nova;
}

static bool links_as_before(const Standing *now, const Standing *before)
{
    return gear_equal(&now->gear, &before->gear) && gear_equal(&now->built_gear, &before->built_gear) &&
           now->peer_sets.newest == before->peer_sets.newest &&
           now->peer_sets.count == before->peer_sets.count && g_strcmp0(now->id, before->id) == 0 &&
           g_strcmp0(now->network_id, before->network_id) == 0 &&
           g_strcmp0(now->master_id, before->master_id) == 0 && now->game_id == before->game_id &&
           now->carrier_id == before->carrier_id && now->implants == before->implants &&
           now->off_board == before->off_board;
}

bool force_revalue_alone(MusterForce *force, Unit *unit, const Standing *before)
{
    Standing now = unit_standing(unit);
    bool shares_base = unit->shown.link.network != MUSTER_NO_UNIT || unit->gear.nova;

    if (!now.part.scored || !before->part.scored || now.part.tons != before->part.tons ||
        (shares_base && now.part.bv_base != before->part.bv_base) || !links_as_before(&now, before) ||
        !totals_are_exact(force))
        return false;
    Share share = {unit->shown.value.bv_base, unit->gear, unit->network_group};
    share.gear.nova &= !unit->off_board;
    surcharge(unit, &share, &force->sides[unit->shown.section], force->edition);
    value_unit(unit, &share);
    totals_replace_part(force, &unit->shown, &before->part);
    return true;
}

/* Takes each share's base and gear, and frees SHARES. */
static int total_of_shares(const MusterForce *force, Share *shares, MusterEdition edition, int *unit_values)
{
    SideSums sides[MUSTER_SECTION_COUNT];
    int total = 0;

    apportion(force, shares, edition, sides);
    FOR_EACH_UNIT(unit, force)
    {
        int bv = unit->unscored ? 0 : value_with(before_skill(&shares[unit->shown.index]), crew_skills(unit));
        if (unit_values)
            unit_values[unit->shown.index] = bv;
        add_points(&total, bv);
    }
    g_free(shares);
    return total;
}

int muster_force_total_under(const MusterForce *force, MusterEdition edition, int *unit_values)
{
    Share *shares = g_new0(Share, force->units->len + 1);

    FOR_EACH_UNIT(unit, force)
    {
        const MusterUnit *shown = &unit->shown;
        MusterScore score = {0};
        if (shown->design)
            gear_survey(shown->design, shown->condition, edition, &shares[shown->index].gear);
        if (!shown->unscored)
            muster_score(shown->design, shown->condition, edition, &score);
        shares[shown->index].base = score.bv;
    }
    return total_of_shares(force, shares, edition, unit_values);
}

int muster_force_own_total_under(const MusterForce *force, MusterEdition edition, int *unit_values)
{
    int *scratch = unit_values ? NULL : g_new0(int, force->units->len + 1);
    int *values = unit_values ? unit_values : scratch, total = 0;

    muster_force_total_under(force, edition, values);
    FOR_EACH_UNIT(unit, force)
    {
        if (muster_section_is_own(unit->shown.section))
            add_points(&total, values[unit->shown.index]);
    }
    g_free(scratch);
    return total;
}

int muster_force_total_with_bases(const MusterForce *force, const int *bases, int *unit_values)
{
    Share *shares = g_new0(Share, force->units->len + 1);

    FOR_EACH_UNIT(unit, force)
    {
        shares[unit->shown.index].base = bases[unit->shown.index];
        shares[unit->shown.index].gear = unit->gear;
    }
    return total_of_shares(force, shares, force->edition, unit_values);
}

int muster_force_value_with_skills(const MusterForce *force, int index, int gunnery, int piloting)
{
    const MusterUnit *shown = muster_force_unit(force, index);
    g_return_val_if_fail(shown && !shown->unscored, 0);

    const Unit *unit = force_unit_at(force, index);
    MusterSeat seat = *crew_pilot(&shown->crew);
    MusterElement *person = seat_element(crew_element(unit->element), 0);
    seat_try_skills(&seat, person, gunnery, piloting);
    MusterSkills aero = {seat.numbers[MUSTER_SEAT_AERO_GUNNERY], seat.numbers[MUSTER_SEAT_AERO_PILOTING]};
    return value_with(unit->before_skill, rated_skills(unit, (MusterSkills){gunnery, piloting}, aero));
}
