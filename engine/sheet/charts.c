/* The heat scale, and a platoon's damage and range. */
#include "config.h"

#include "sheet-private.h"

#include "engine/rules/metrics/firepower.h"

#include <glib/gi18n-lib.h>

#define TOP_HEAT 30
#define MOST_STEPS 8

/* A figure that holds from one column until the next step. A list of them ends at a `from` of 0. */
typedef struct {
    int from, figure;
} Step;

typedef struct {
    const char *label;
    bool is_roll;
    Step steps[MOST_STEPS];
} HeatEffect;

static const HeatEffect slowing = {N_("Movement"), false, {{5, -1}, {10, -2}, {15, -3}, {20, -4}, {25, -5}}};
static const HeatEffect straying = {
    N_("Avoid random move"), true, {{5, 5}, {10, 6}, {15, 7}, {20, 8}, {25, 10}}};
static const HeatEffect aiming = {N_("To hit"), false, {{8, 1}, {13, 2}, {17, 3}, {24, 4}}};
static const HeatEffect exploding = {N_("Avoid ammo explosion"), true, {{19, 4}, {23, 6}, {28, 8}}};
static const HeatEffect scalding = {N_("Avoid pilot damage"), true, {{21, 6}, {27, 9}}};
static const HeatEffect stopping = {N_("Avoid shutdown"), true, {{14, 4}, {18, 6}, {22, 8}, {26, 10}}};

/* NULL before the first step. */
static const Step *step_at(const Step *steps, int column)
{
    const Step *reached = NULL;

    for (; steps->from > 0 && steps->from <= column; steps++)
        reached = steps;
    return reached;
}

const char **sheet_add_row(MusterSheetChart *chart, const char *label)
{
    chart->rows[chart->row_count].label = label;
    return chart->rows[chart->row_count++].cells;
}

static const char **add_effect(const Drafting *drafting, MusterSheetChart *chart, const HeatEffect *effect)
{
    const char **cells = sheet_add_row(chart, _(effect->label));

    for (int heat = 0; heat <= TOP_HEAT; heat++) {
        const Step *step = step_at(effect->steps, heat);

        cells[heat] = !step             ? ""
                      : effect->is_roll ? sheet_print(drafting, "%d+", step->figure)
                                        : sheet_modifier(drafting, step->figure);
    }
    return cells;
}

static void add_heat_scale(const Drafting *drafting)
{
    MusterSheetChart chart = {_("Heat"), 0, TOP_HEAT + 1};

    add_effect(drafting, &chart, drafting->sheet->aerospace ? &straying : &slowing);
    add_effect(drafting, &chart, &aiming);
    /* Translators: at the top of the heat scale a unit shuts down, with no roll */
    add_effect(drafting, &chart, &stopping)[TOP_HEAT] = C_("heat", "Off");
    add_effect(drafting, &chart, &exploding);
    if (drafting->sheet->aerospace)
        add_effect(drafting, &chart, &scalding);
    g_array_append_val(drafting->sheet->charts, chart);
}

static void add_platoon_damage(const Drafting *drafting, const PlatoonConstruction *platoon)
{
    int troopers = drafting->design->locations[PLATOON_TROOPERS].structure;
    MusterSheetChart chart = {_("Troopers who hit"), 1, CLAMP(troopers, 1, MUSTER_CHART_MAX_COLUMNS)};
    const char **cells = sheet_add_row(&chart, _("Damage"));

    for (int i = 0; i < chart.column_count; i++)
        cells[i] = sheet_print(drafting, "%d", muster_round((i + 1) * platoon_trooper_damage(platoon)));
    g_array_append_val(drafting->sheet->charts, chart);
}

static bool is_unwieldy(MusterEquipmentId arm)
{
    return muster_equipment_is(muster_equipment(arm), MUSTER_IS_ENCUMBERING) ||
           muster_weapon_profile(arm)->infantry_crew > 1;
}

static int same_hex_modifier(const PlatoonConstruction *platoon, int reach)
{
    MusterEquipmentId arm = platoon_ranging_weapon(platoon);
    int modifier = reach == 0 ? 0 : reach <= 4 ? -2 : -1;

    modifier += muster_equipment_is(muster_equipment(arm), MUSTER_IS_POINT_BLANK) ||
                muster_equipment_is(muster_equipment(platoon->secondary), MUSTER_IS_POINT_BLANK);
    modifier += is_unwieldy(arm) || is_unwieldy(platoon->secondary);
    return modifier - muster_equipment_is(muster_equipment(arm), MUSTER_IS_INFANTRY_BURST);
}

static void add_platoon_range(const Drafting *drafting, const PlatoonConstruction *platoon)
{
    /* By the weapon's class of range, which reaches three times as many hexes. */
    static const Step modifiers[][MOST_STEPS] = {
        {{0}},
        {{2, 2}, {3, 4}},
        {{3, 2}, {5, 4}},
        {{4, 2}, {7, 4}},
        {{5, 1}, {7, 2}, {9, 3}, {11, 4}},
        {{6, 1}, {8, 2}, {11, 3}, {13, 4}},
        {{7, 1}, {10, 2}, {13, 4}, {16, 5}},
        {{8, 1}, {11, 2}, {15, 4}, {18, 6}},
    };
    int reach = MIN(muster_weapon_profile(platoon_ranging_weapon(platoon))->infantry_range,
                    (int)G_N_ELEMENTS(modifiers) - 1);
    MusterSheetChart chart = {_("Range in hexes"), 0, 3 * reach + 1};
    const char **cells = sheet_add_row(&chart, _("To hit"));

    cells[0] = sheet_modifier(drafting, same_hex_modifier(platoon, reach));
    for (int range = 1; range < chart.column_count; range++) {
        const Step *step = step_at(modifiers[reach], range);

        cells[range] = sheet_modifier(drafting, step ? step->figure : 0);
    }
    g_array_append_val(drafting->sheet->charts, chart);
}

void sheet_add_charts(const Drafting *drafting)
{
    MusterFamily family = drafting->design->family;

    if (family == MUSTER_FAMILY_MEK || family == MUSTER_FAMILY_FIGHTER || family == MUSTER_FAMILY_SMALL_CRAFT)
        add_heat_scale(drafting);
    if (family == MUSTER_FAMILY_INFANTRY) {
        add_platoon_damage(drafting, &drafting->design->construction->platoon);
        add_platoon_range(drafting, &drafting->design->construction->platoon);
    }
}
