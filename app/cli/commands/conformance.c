#include "config.h"

#include "cli.h"
#include "text/table.h"
#include "json/conformance-json.h"

#include <glib/gi18n-lib.h>
#include <muster/conformance.h>

static GArray *load_rows(const char *path, const char *column, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) text = g_file_load_bytes(file, NULL, NULL, error);
    return text ? muster_figure_table_read(path, text, column, error) : NULL;
}

static void print_families(const MusterConformance *result)
{
    g_autoptr(CliTable) table = cli_table_new("<>>>>");
    cli_table_cells(table, _("Type"), _("Compared"), _("Exact"), _("Registered"), _("Unexplained"), NULL);
    for (MusterFamily family = 0; family < MUSTER_FAMILY_COUNT; family++) {
        const MusterAgreement *agreement = &result->families[family];
        if (agreement->compared == 0)
            continue;
        cli_table_cells(table, muster_family_label(family), NULL);
        cli_table_cell(table, "%d", agreement->compared);
        cli_table_cell(table, "%d", agreement->exact);
        cli_table_cell(table, "%d", agreement->registered);
        cli_table_cell(table, "%d", agreement->compared - agreement->exact - agreement->registered);
    }
    cli_table_print(table);
}

static void print_cluster(const MusterCluster *cluster, MusterEdition edition)
{
    cli_print_line("%s", "");
    if (cluster->trait)
        cli_print_line(_("%s: %u of %d differ"), cluster->trait, cluster->differences->len,
                       cluster->compared);
    else
        cli_print_line("%s", _("Nothing in common"));
    g_autoptr(CliTable) table = cli_table_new("<>");
    for (guint i = 0; i < cluster->differences->len; i++) {
        const MusterDifference *difference = cluster->differences->pdata[i];
        cli_table_cell(table, "  %s", difference->entry->file);
        if (difference->entry->unknown)
            cli_table_cells(table, _("unscored"), NULL);
        else
            cli_table_cell(table, "%+d", difference->entry->bv[edition] - difference->expected);
    }
    cli_table_print(table);
}

static void print_files(const char *heading, GPtrArray *files)
{
    if (files->len == 0)
        return;
    cli_print_line("%s", "");
    cli_print_line("%s", heading);
    for (guint i = 0; i < files->len; i++)
        cli_print_line("  %s", (const char *)files->pdata[i]);
}

static gboolean run_conformance(Cli *cli, GError **error)
{
    g_autofree char *register_path = NULL;
    const GOptionEntry options[] = {
        {"deviations", 0, 0, G_OPTION_ARG_FILENAME, &register_path,
         N_("A table of the differences that are understood, with columns “file” and “reason”"), N_("TABLE")},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 1, 1, error))
        return FALSE;
    g_autoptr(GArray) figures = load_rows(cli->args[0], "bv", error);
    g_autoptr(GArray) reasons = figures && register_path ? load_rows(register_path, "reason", error) : NULL;
    if (!figures || (register_path && !reasons) || !cli_library(cli, error))
        return FALSE;
    g_autoptr(MusterConformance) result =
        muster_conformance_new(cli->library, cli->edition, cli->args[0], figures, reasons, error);
    if (!result)
        return FALSE;

    if (result->clusters->len > 0 || result->missing->len > 0)
        cli->status = CLI_FAILED;
    if (cli->json) {
        cli_print_object(conformance_to_json(result, cli->edition));
        return TRUE;
    }
    print_families(result);
    for (guint i = 0; i < result->clusters->len; i++)
        print_cluster(&g_array_index(result->clusters, MusterCluster, i), cli->edition);
    print_files(_("Not in the library"), result->missing);
    print_files(_("Registered, but not different"), result->needless);
    return TRUE;
}

const CliCommand conformance_command = {"conformance", N_("TABLE [--deviations TABLE]"),
                                        N_("Compare the library’s battle values with a table"),
                                        run_conformance};
