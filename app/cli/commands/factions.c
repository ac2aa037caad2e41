#include "config.h"

#include "cli.h"
#include "text/table.h"
#include "json/faction-json.h"

#include <glib/gi18n-lib.h>

static void list_factions(Cli *cli, const char *text, int year)
{
    const GPtrArray *factions = muster_availability_factions(muster_library_availability(cli->library));
    g_autoptr(JsonArray) answer = json_array_new();
    g_autoptr(CliTable) table = cli_table_new("<<<<");
    cli_table_cells(table, _("Key"), _("Faction"), _("Years"), _("Ratings"), NULL);
    for (guint i = 0; i < factions->len; i++) {
        const MusterFaction *faction = factions->pdata[i];
        const char *name = muster_faction_name_in(faction, year);
        g_autofree char *words = g_strjoin(" ", faction->key, faction->name, name, NULL);
        if ((year && !muster_faction_is_active(faction, year)) || !g_str_match_string(text, words, TRUE))
            continue;
        g_autofree char *years = muster_faction_dup_years(faction);
        g_autofree char *ratings = g_strjoinv(", ", (char **)faction->ratings);
        cli_table_cells(table, faction->key, name, years, ratings, NULL);
        json_array_add_object_element(answer, faction_to_json(faction, year));
    }
    if (cli->json)
        cli_print_array(g_steal_pointer(&answer));
    else if (json_array_get_length(answer) > 0)
        cli_table_print(table);
    else
        cli_print_line("%s", _("No faction matches."));
}

static gboolean list_fielders(Cli *cli, const char *name, int year, GError **error)
{
    const MusterDesign *design = muster_library_find(cli->library, name, error);
    if (!design)
        return FALSE;
    g_autoptr(GPtrArray) entries = muster_library_models(cli->library, design->chassis, design->model);
    g_autoptr(JsonArray) answer = json_array_new();
    g_autoptr(CliTable) table = cli_table_new("<<><");
    cli_table_cells(table, _("Key"), _("Faction"), _("Level"), "", NULL);
    for (guint i = 0; i < entries->len; i++) {
        g_autoptr(GArray) fielders =
            muster_availability_fielders(muster_library_availability(cli->library), entries->pdata[i], year);
        for (guint j = 0; j < fielders->len; j++) {
            const MusterFielder *fielder = &g_array_index(fielders, MusterFielder, j);
            cli_table_cells(table, fielder->faction->key, muster_faction_name_in(fielder->faction, year),
                            NULL);
            cli_table_cell(table, "%.1f", fielder->level);
            cli_table_cell(table, "%s", muster_availability_level_label(fielder->level));
            json_array_add_object_element(answer, fielder_to_json(fielder, year));
        }
    }
    if (cli->json)
        cli_print_array(g_steal_pointer(&answer));
    else if (json_array_get_length(answer) > 0)
        cli_table_print(table);
    else
        cli_print_line(_("No faction fields it in %d."), year);
    return TRUE;
}

static void print_census(Cli *cli, int year)
{
    MusterAvailability *availability = muster_library_availability(cli->library);
    g_autoptr(MusterAvailabilityCensus) census = muster_availability_census(availability, year);
    if (cli->json) {
        cli_print_object(census_to_json(census, availability));
        return;
    }
    for (guint i = 0; i < census->unmatched->len; i++)
        cli_print_line("%s", (const char *)census->unmatched->pdata[i]);
    cli_print_line(_("Eras read: %d. Models listed: %d. Matching no design: %u."), census->eras,
                   census->models, census->unmatched->len);
}

static gboolean run_factions(Cli *cli, GError **error)
{
    g_autofree char *design = NULL;
    gboolean census = FALSE;
    int year = 0;
    const GOptionEntry options[] = {
        {"year", 0, 0, G_OPTION_ARG_INT, &year, N_("Only the factions of this year"), N_("YEAR")},
        {"fielding", 0, 0, G_OPTION_ARG_FILENAME, &design, N_("Who fields this design, commonest first"),
         N_("NAME")},
        {"check", 0, 0, G_OPTION_ARG_NONE, &census, N_("List the tables’ entries that match no design"),
         NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 0, 1, error))
        return FALSE;
    if (year < 0 || (design && !year))
        return cli_wrong_usage(error, "%s", _("name a year, such as --year 3050"));
    if (!cli_library(cli, error))
        return FALSE;

    MusterAvailability *availability = muster_library_availability(cli->library);
    g_autofree char *text = g_utf8_make_valid(cli->arg_count ? cli->args[0] : "", -1);
    if (!muster_availability_has_tables(availability))
        cli_warn("%s", _("this install has no availability tables in data/forcegenerator"));
    if (census)
        print_census(cli, year);
    else if (!design)
        list_factions(cli, text, year);
    else if (!list_fielders(cli, design, year, error))
        return FALSE;

    g_auto(GStrv) problems = muster_availability_dup_problems(availability);
    for (char **problem = problems; *problem; problem++)
        cli_warn("%s", *problem);
    return TRUE;
}

const CliCommand factions_command = {"factions", N_("[TEXT] [--year YEAR] [--fielding NAME] [--check]"),
                                     N_("List the factions, or those that field a design"), run_factions};
