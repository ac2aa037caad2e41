#include "config.h"

#include "files.h"
#include "salvage.h"
#include "text/force-table.h"

#include <glib/gi18n-lib.h>

static void warn_of_crews(const MusterForce *force)
{
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        if (muster_unit_needs_crew(muster_force_unit(force, i)))
            cli_warn(_("unit %d, %s, needs a crew: its own is dead or has ejected"), i,
                     muster_force_unit(force, i)->name);
    }
}

static gboolean run_next_mission(Cli *cli, GError **error)
{
    g_autofree char *output = NULL, *salvage = NULL;
    const GOptionEntry options[] = {CLI_SALVAGE_OPTION(&salvage), CLI_OUTPUT_OPTION(&output),
                                    G_OPTION_ENTRY_NULL};
    if (!cli_parse(cli, options, 1, 1, error) || !cli_require_output(output, error))
        return FALSE;
    g_autoptr(MusterForce) record = cli_load_force(cli, cli->args[0], error);
    g_autoptr(MusterReview) review = record ? cli_review(record, salvage, error) : NULL;
    g_autoptr(MusterDocument) document = review ? muster_review_next_mission(review, error) : NULL;
    if (!document || !cli_save_document(document, output, error))
        return FALSE;

    g_autoptr(MusterForce) force = muster_force_new(document, cli->library, cli->edition);
    if (cli->json)
        cli_print_force_json(force);
    else
        cli_print_force(force, FALSE);
    warn_of_crews(force);
    return TRUE;
}

const CliCommand next_mission_command = {"next-mission", N_("FILE [--salvage N,N…|all] --output OUT"),
                                         N_("Write the survivors and chosen salvage as a plain list"),
                                         run_next_mission};
