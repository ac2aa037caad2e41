/* The holds that a unit has, the holds that take it, and the room that it needs in each. */
#include "config.h"

#include "engine/base/text.h"
#include "engine/construction/transporters.h"
#include "engine/design/troopers.h"
#include "engine/rules/value/ground/ground.h"
#include "transport-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <muster/transporters.h>

#define PROTOMEKS_IN_A_POINT 5
#define PROTOMEKS_ON_A_MEK 2
#define HEAVIEST_PLAIN_PROTOMEK 9
#define TONS_THAT_AN_OMNI_IGNORES 3
#define ROUNDING 1e-6

static const struct {
    MusterCarryKind built_as;
    double most_tons; /* of one passenger; 0 for any weight */
} kinds[HOLD_CLAMPS] = {
    [HOLD_BATTLE_ARMOR_BAY] = {MUSTER_CARRY_BATTLE_ARMOR_BAY},
    [HOLD_HANDLES] = {MUSTER_CARRY_HANDLES},
    [HOLD_INFANTRY_BAY] = {MUSTER_CARRY_INFANTRY_BAY},
    [HOLD_TROOP_SPACE] = {MUSTER_CARRY_TROOP_SPACE},
    [HOLD_MEK_BAY] = {MUSTER_CARRY_MEK_BAY},
    [HOLD_FIGHTER_BAY] = {MUSTER_CARRY_FIGHTER_BAY},
    [HOLD_SMALL_CRAFT_BAY] = {MUSTER_CARRY_SMALL_CRAFT_BAY},
    [HOLD_LIGHT_VEHICLE_BAY] = {MUSTER_CARRY_LIGHT_VEHICLE_BAY, 50},
    [HOLD_HEAVY_VEHICLE_BAY] = {MUSTER_CARRY_HEAVY_VEHICLE_BAY, 100},
    [HOLD_SUPERHEAVY_VEHICLE_BAY] = {MUSTER_CARRY_SUPERHEAVY_VEHICLE_BAY, 200},
    [HOLD_PROTOMEK_BAY] = {MUSTER_CARRY_PROTOMEK_BAY},
    [HOLD_DROPSHUTTLE_BAY] = {MUSTER_CARRY_DROPSHUTTLE_BAY, 5000},
    [HOLD_COLLAR] = {MUSTER_CARRY_DOCKING_COLLAR},
};

static bool has_clamps(const MusterDesign *design, const MusterCondition *condition)
{
    for (int i = 0; i < design->mount_count; i++) {
        if (muster_equipment(design->mounts[i].equipment)->type == MUSTER_ITEM_MAGNETIC_CLAMP &&
            muster_condition_mount_works(condition, design, i))
            return true;
    }
    return false;
}

#define BIT(kind) (1U << (kind))

static unsigned kinds_for_family(const MusterDesign *design, const MusterCondition *condition)
{
    unsigned troops = BIT(HOLD_INFANTRY_BAY) | BIT(HOLD_TROOP_SPACE);

    switch (design->family) {
    case MUSTER_FAMILY_INFANTRY:
        return troops;
    case MUSTER_FAMILY_BATTLE_ARMOR:
        if (suit_can_ride(design, condition))
            troops |= BIT(HOLD_HANDLES) | (has_clamps(design, condition) ? BIT(HOLD_CLAMPS) : 0);
        return troops | BIT(HOLD_BATTLE_ARMOR_BAY);
    case MUSTER_FAMILY_MEK:
        return BIT(HOLD_MEK_BAY);
    case MUSTER_FAMILY_VEHICLE:
    case MUSTER_FAMILY_SUPPORT_VEHICLE:
        return BIT(HOLD_LIGHT_VEHICLE_BAY) | BIT(HOLD_HEAVY_VEHICLE_BAY) | BIT(HOLD_SUPERHEAVY_VEHICLE_BAY);
    case MUSTER_FAMILY_PROTOMEK:
        return BIT(HOLD_PROTOMEK_BAY) | (has_clamps(design, condition) ? BIT(HOLD_PROTOMEK_CLAMPS) : 0);
    case MUSTER_FAMILY_FIGHTER:
    case MUSTER_FAMILY_CONVENTIONAL_FIGHTER:
    case MUSTER_FAMILY_FIXED_WING_SUPPORT:
        return BIT(HOLD_FIGHTER_BAY) | BIT(HOLD_SMALL_CRAFT_BAY);
    case MUSTER_FAMILY_SMALL_CRAFT:
        return BIT(HOLD_SMALL_CRAFT_BAY);
    case MUSTER_FAMILY_DROPSHIP:
        return BIT(HOLD_DROPSHUTTLE_BAY) | BIT(HOLD_COLLAR);
    default:
        return 0;
    }
}

static unsigned kinds_that_suit(const MusterDesign *design, const MusterCondition *condition)
{
    unsigned suits = kinds_for_family(design, condition);

    for (HoldKind kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        if (kinds[kind].most_tons > 0 && design->tons > kinds[kind].most_tons)
            suits &= ~BIT(kind);
    }
    return suits;
}

MusterElement *hold_next_element(const Hold *hold, MusterElement *previous)
{
    MusterElement *bay = previous ? muster_element_next(previous, "transportBay")
                                  : muster_element_first(hold->owner->unit->element, "transportBay");

    while (bay && attribute_int(bay, "index", -1) != hold->shown.number)
        bay = muster_element_next(bay, "transportBay");
    return bay;
}

static double child_figure(MusterElement *bay, const char *name, double fallback)
{
    MusterElement *child = muster_element_last(bay, name);
    g_autofree char *text = child ? muster_element_dup_text(child) : NULL;
    char *end = text;
    double figure = text ? g_ascii_strtod(text, &end) : 0;

    return end != text && text_is_blank(end) && isfinite(figure) ? figure : fallback;
}

/* Troops leave a bay without its doors. */
static void read_bay_damage(Hold *hold, const MusterTransporter *built, double scale)
{
    bool needs_doors =
        built->doors > 0 && hold->kind != HOLD_INFANTRY_BAY && hold->kind != HOLD_BATTLE_ARMOR_BAY;
    double damage = 0, doors = built->doors;

    for (MusterElement *bay = NULL; (bay = hold_next_element(hold, bay));) {
        damage = child_figure(bay, "damage", damage);
        doors = child_figure(bay, "doors", doors);
    }
    hold->shown.lost = CLAMP(damage * scale, 0, hold->shown.capacity);
    hold->shown.shut = needs_doors && doors < 1;
}

static void add_built_hold(Stowage *owner, HoldKind kind, const MusterTransporter *built, GArray *holds)
{
    bool is_bay = kind != HOLD_HANDLES && kind != HOLD_TROOP_SPACE && kind != HOLD_COLLAR;
    double scale = kind == HOLD_PROTOMEK_BAY ? PROTOMEKS_IN_A_POINT : 1;
    double size = kind == HOLD_INFANTRY_BAY ? built->size * platoon_berth_tons(built->platoon) : built->size;
    Hold hold = {
        .shown = {muster_carry_key(built->kind), muster_carry_label(built->kind), built->number,
                  .in_tons = kind == HOLD_TROOP_SPACE || kind == HOLD_INFANTRY_BAY, .capacity = size * scale},
        .kind = kind,
        .owner = owner,
        .recorded = is_bay && (owner->design->family == MUSTER_FAMILY_DROPSHIP ||
                               owner->design->shape == MUSTER_SHAPE_CAPITAL_SHIP),
    };

    if (is_bay)
        read_bay_damage(&hold, built, scale);
    if (size > 0)
        g_array_append_val(holds, hold);
}

static void add_bare_hull(Stowage *owner, GArray *holds)
{
    MusterFamily family = owner->design->family;
    bool is_mek = family == MUSTER_FAMILY_MEK;

    if (!owner->design->omni && (is_mek || family_is_vehicle(family))) {
        Hold hold = {{"clamps", _("Magnetic clamps"), .improvised = true, .capacity = 1}, HOLD_CLAMPS, owner};
        g_array_append_val(holds, hold);
    }
    if (is_mek) {
        Hold hold = {
            {"protomek_clamps", _("ProtoMek clamps"), .improvised = true, .capacity = PROTOMEKS_ON_A_MEK},
            HOLD_PROTOMEK_CLAMPS,
            owner};
        g_array_append_val(holds, hold);
    }
}

static double infantry_bay_tons(const MusterDesign *design)
{
    if (design->family == MUSTER_FAMILY_INFANTRY && platoon_is_mechanized(design))
        return platoon_berth_tons(MUSTER_PLATOON_MECHANIZED) * design->construction->platoon.squads;
    return platoon_berth_tons(design->motion == MUSTER_MOTION_JUMP        ? MUSTER_PLATOON_JUMP
                              : design->motion == MUSTER_MOTION_MOTORIZED ? MUSTER_PLATOON_MOTORIZED
                                                                          : MUSTER_PLATOON_FOOT);
}

void stowage_survey(Stowage *stowage, const Unit *unit, MusterEdition edition, GArray *holds)
{
    const MusterDesign *design = unit->shown.unscored || unit->shown.is_person ? NULL : unit->shown.design;
    const MusterCondition *condition = unit->shown.condition;
    guint first = holds->len;

    *stowage = (Stowage){.unit = unit, .design = design, .pace = MUSTER_NEVER};
    if (!design)
        return;
    stowage->suits = kinds_that_suit(design, condition);
    stowage->berth_tons = stowage_is_troops(stowage) ? infantry_bay_tons(design) : 0;
    stowage->tons = design->family == MUSTER_FAMILY_INFANTRY
                        ? platoon_tons(design, &design->construction->platoon,
                                       condition->locations[PLATOON_TROOPERS].structure)
                        : design->tons;
    for (int i = 0; i < muster_transporter_count(design); i++) {
        for (HoldKind kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
            if (kinds[kind].built_as == muster_transporter(design, i)->kind)
                add_built_hold(stowage, kind, muster_transporter(design, i), holds);
        }
    }
    add_bare_hull(stowage, holds);
    stowage->hold_count = (int)(holds->len - first);
    if (!design_is_aerospace(design)) {
        stowage->movement = muster_movement(design, condition, edition);
        stowage->pace = MAX(stowage->movement.run, stowage->movement.jump);
    }
}

double hold_space_for(const Hold *hold, const Stowage *passenger)
{
    switch (hold->kind) {
    case HOLD_TROOP_SPACE:
        return passenger->tons;
    case HOLD_INFANTRY_BAY:
        return passenger->berth_tons;
    case HOLD_PROTOMEK_CLAMPS:
        return passenger->tons > HEAVIEST_PLAIN_PROTOMEK ? PROTOMEKS_ON_A_MEK : 1;
    default:
        return 1;
    }
}

bool hold_fits(const Hold *hold, const Stowage *passenger)
{
    return hold_suits(hold, passenger) &&
           hold_space_for(hold, passenger) <= muster_hold_room(&hold->shown) + ROUNDING;
}

static int protomek_drag(const MusterDesign *carrier, double tons)
{
    double share = (tons - (carrier->omni ? TONS_THAT_AN_OMNI_IGNORES : 0)) / carrier->tons;

    if (share < 0.1)
        return 0;
    return share < 0.25 ? MIN(3, carrier->walk / 2) : carrier->walk / 2;
}

/* A squad on the hull slows the ride for those inside too. */
static int clamp_drag(const Hold *taken)
{
    const Stowage *carrier = taken->owner;

    for (const Hold *hold = carrier->holds; hold != carrier->holds + carrier->hold_count; hold++) {
        if (hold->kind == HOLD_CLAMPS)
            return hold == taken || hold->shown.used > 0;
    }
    return 0;
}

int hold_laden_pace(const Hold *hold, const Stowage *passenger)
{
    const MusterMovement *unladen = &hold->owner->movement;
    int drag = clamp_drag(hold) +
               (hold->kind == HOLD_PROTOMEK_CLAMPS ? protomek_drag(hold->owner->design, passenger->tons) : 0);
    int walk = MAX(unladen->walk - drag, 0);
    int run = unladen->run > unladen->walk ? walk + (walk + 1) / 2 : walk;

    if (drag == 0)
        return hold->owner->pace;
    /* A load takes nothing from a jump, and adds nothing to a run that armour or damage has cut. */
    return MAX(MIN(run, unladen->run), unladen->jump);
}
