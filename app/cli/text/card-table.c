#include "config.h"

#include "card-table.h"

#include "cli.h"
#include "table.h"

#include <glib/gi18n-lib.h>
#include <muster/strike-wording.h>

static void add_number(CliTable *table, const char *label, int number)
{
    cli_table_cells(table, label, NULL);
    cli_table_cell(table, "%d", number);
}

static void print_figures(const MusterStrikeCard *card)
{
    const MusterStrikeFigures *figures = &card->figures;
    g_autoptr(CliTable) table = cli_table_new("<<");
    g_autofree char *damage = muster_strike_dup_damage(&figures->damage, figures->aerospace);
    g_autofree char *points = muster_strike_dup_points(figures->points);

    cli_table_cells(table, _("Alpha Strike"), points, _("Type"), muster_strike_type_key(figures->type), NULL);
    add_number(table, _("Size"), figures->size);
    cli_table_cells(table, figures->aerospace ? _("Thrust") : _("Move"), figures->move, NULL);
    add_number(table, figures->aerospace ? _("Threshold") : _("TMM"),
               figures->aerospace ? figures->threshold : figures->tmm);
    add_number(table, _("Armour"), figures->armor);
    add_number(table, _("Structure"), figures->structure);
    if (!figures->has_arcs)
        cli_table_cells(table, _("Damage"), damage, NULL);
    if (figures->tracks_heat)
        add_number(table, _("Overheat"), figures->overheat);
    if (*card->specials)
        cli_table_cells(table, _("Specials"), card->specials, NULL);
    cli_table_print(table);
}

static void print_arcs(const MusterStrikeCard *card)
{
    g_autoptr(CliTable) table = cli_table_new("<>>>><");

    cli_table_cells(table, _("Arc"), NULL);
    for (MusterStrikeBattery battery = 0; battery < MUSTER_STRIKE_BATTERY_COUNT; battery++)
        cli_table_cells(table, muster_strike_battery_label(battery), NULL);
    cli_table_cells(table, _("Specials"), NULL);
    for (MusterStrikeArcSide side = 0; side < MUSTER_STRIKE_ARC_COUNT; side++) {
        cli_table_cells(table, muster_strike_arc_label(side), NULL);
        for (MusterStrikeBattery battery = 0; battery < MUSTER_STRIKE_BATTERY_COUNT; battery++) {
            g_autofree char *damage = muster_strike_dup_damage(&card->arcs[side].damage[battery], TRUE);
            cli_table_cells(table, damage, NULL);
        }
        cli_table_cells(table, card->arcs[side].specials, NULL);
    }
    cli_table_print(table);
}

void cli_print_card(const MusterDesign *design)
{
    MusterStrikeCard card;

    if (!muster_strike_convert(design, &card))
        return;
    cli_print_line("%s", "");
    print_figures(&card);
    if (card.figures.has_arcs) {
        cli_print_line("%s", "");
        print_arcs(&card);
    }
}
