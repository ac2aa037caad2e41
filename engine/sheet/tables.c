/* The tables that 2D6 is rolled on: where a Mek is hit, and how much of a salvo hits. */
#include "config.h"

#include "sheet-private.h"

#include "engine/construction/construction.h"
#include "engine/rules/metrics/cluster.h"
#include "engine/wear/hit-tables.h"

#include <glib/gi18n-lib.h>
#include <muster/metrics.h>

#define ROLLS (HIGHEST_ROLL - LOWEST_ROLL + 1)
#define LARGEST_SALVO 63
#define GUNS_IN_AN_ARRAY 4
#define SALVO(size) (G_GUINT64_CONSTANT(1) << MIN(size, LARGEST_SALVO))

static const struct {
    const char *label;
    Direction from;
} sides[] = {
    {N_("From the left"), FROM_LEFT},
    {N_("Front or rear"), FROM_FRONT},
    {N_("From the right"), FROM_RIGHT},
};

/* A star marks the roll that may also be a critical hit. */
static void add_hit_locations(const Drafting *drafting)
{
    MusterSheetChart chart = {_("Hit location"), LOWEST_ROLL, ROLLS};

    for (gsize side = 0; side < G_N_ELEMENTS(sides); side++) {
        const char **cells = sheet_add_row(&chart, _(sides[side].label));

        for (int i = 0; i < ROLLS; i++) {
            int location = mek_hit_location(sides[side].from, LOWEST_ROLL + i);
            bool any_leg = drafting->design->shape == MUSTER_SHAPE_TRIPOD && location >= MUSTER_MEK_RIGHT_LEG;

            cells[i] = sheet_print(drafting, "%s%s",
                                   any_leg ? _("Leg") : muster_location_key(drafting->design, location),
                                   i == 0 ? "*" : "");
        }
    }
    g_array_append_val(drafting->sheet->tables, chart);
}

static guint64 salvos_up_to(int size)
{
    return SALVO(size) * 2 - 1;
}

/* A bit for each size of salvo that it may roll for. */
static guint64 salvos_of(const MusterEquipment *weapon)
{
    switch (weapon->type) {
    case MUSTER_ITEM_ULTRA_AC:
        return SALVO(ULTRA_SHOTS);
    case MUSTER_ITEM_ROTARY_AC:
        return salvos_up_to(ROTARY_SHOTS);
    case MUSTER_ITEM_MACHINE_GUN_ARRAY:
        return salvos_up_to(GUNS_IN_AN_ARRAY);
    case MUSTER_ITEM_STREAK_LRM:
    case MUSTER_ITEM_STREAK_SRM:
    case MUSTER_ITEM_ARTILLERY:
        return 0;
    case MUSTER_ITEM_LBX_AC:
        return SALVO(weapon->rack);
    default:
        return muster_equipment_is(weapon, MUSTER_IS_CLUSTER_DAMAGE) ||
                       weapon->family == MUSTER_AMMO_GAUSS_SILVER_BULLET
                   ? SALVO(weapon->rack)
                   : 0;
    }
}

/* Troopers fire as one, so their salvo grows with how many are left. 1 for any other unit. */
static int count_shooters(const Drafting *drafting)
{
    const MusterDesign *design = drafting->design;

    if (design->family == MUSTER_FAMILY_INFANTRY)
        return design->locations[PLATOON_TROOPERS].structure;
    return design->family == MUSTER_FAMILY_BATTLE_ARMOR
               ? muster_metrics(design, drafting->condition).squad_size
               : 1;
}

static guint64 list_salvos(const Drafting *drafting)
{
    const MusterDesign *design = drafting->design;
    int shooters = count_shooters(drafting);
    guint64 salvos = salvos_up_to(shooters);

    for (int i = 0; i < design->mount_count; i++) {
        const MusterEquipment *item = muster_equipment(design->mounts[i].equipment);
        guint64 own = item->kind == MUSTER_KIND_WEAPON ? salvos_of(item) : 0;

        salvos |= own;
        for (int n = 2; own && design->family == MUSTER_FAMILY_BATTLE_ARMOR && n <= shooters; n++)
            salvos |= SALVO(n * item->rack);
    }
    return salvos;
}

static void add_cluster_hits(const Drafting *drafting)
{
    MusterSheetChart chart = {_("Cluster hits"), LOWEST_ROLL, ROLLS};
    guint64 salvos = list_salvos(drafting);

    for (int size = 2; size < LARGEST_SALVO && chart.row_count < MUSTER_CHART_MAX_ROWS; size++) {
        if (!(salvos & SALVO(size)) || !cluster_has_column(size))
            continue;
        const char **cells = sheet_add_row(&chart, sheet_print(drafting, _("Salvo of %d"), size));

        for (int i = 0; i < ROLLS; i++)
            cells[i] = sheet_print(drafting, "%d", cluster_hits(size, LOWEST_ROLL + i));
    }
    if (chart.row_count > 0)
        g_array_append_val(drafting->sheet->tables, chart);
}

void sheet_add_tables(const Drafting *drafting)
{
    if (drafting->design->family == MUSTER_FAMILY_MEK)
        add_hit_locations(drafting);
    if (!drafting->sheet->aerospace)
        add_cluster_hits(drafting);
}
