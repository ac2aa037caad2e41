#include "config.h"

#include "actions.h"
#include "files.h"
#include "text/table.h"
#include "units.h"
#include "json/presets-json.h"

#include <glib/gi18n-lib.h>

/* Only the one with that NAME, unless it is NULL. */
static gboolean list_presets(const Cli *cli, const char *name, GError **error)
{
    g_autoptr(GPtrArray) presets = muster_presets_load(error);
    if (!presets)
        return FALSE;
    const MusterPreset *only = name ? muster_presets_find(presets, name, NULL) : NULL;
    g_autoptr(JsonArray) list = json_array_new();
    g_autoptr(CliTable) table = cli_table_new("<<");
    cli_table_cells(table, _("Preset"), _("Loads"), NULL);
    for (guint i = 0; i < presets->len; i++) {
        const MusterPreset *preset = presets->pdata[i];
        if (only && only != preset)
            continue;
        g_autofree char *summary = muster_preset_dup_summary(preset);
        json_array_add_object_element(list, preset_to_json(preset));
        cli_table_cells(table, preset->name, summary, NULL);
    }
    if (cli->json)
        cli_print_array(g_steal_pointer(&list));
    else if (presets->len == 0)
        cli_print_line("%s", _("There are no presets."));
    else
        cli_table_print(table);
    return TRUE;
}

static gboolean save_preset(Cli *cli, const char *numbers, gboolean replace, GError **error)
{
    g_autoptr(MusterForce) force = cli_load_force(cli, cli->args[2], error);
    g_autoptr(GArray) units = force ? cli_read_units(force, numbers, error) : NULL;
    if (!units)
        return FALSE;
    if (units->len > 1 || (units->len == 0 && muster_force_unit_count(force) > 1))
        return cli_wrong_usage(error, "%s", _("say which one unit to save with --unit N"));
    g_autoptr(GError) failure = NULL;
    if (muster_presets_save(cli->args[1], force, units->len ? g_array_index(units, int, 0) : 0, replace,
                            &failure))
        return list_presets(cli, cli->args[1], error);
    if (g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_EXISTS))
        return cli_wrong_usage(error, _("%s: --replace writes over it"), failure->message);
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}

static void print_outcome(const MusterPresetOutcome *outcome, const MusterForce *force)
{
    cli_print_line(_("Bins changed: %d. Already right: %d. Not filled: %u."), outcome->changed, outcome->kept,
                   outcome->misses->len);
    for (guint i = 0; i < outcome->misses->len; i++) {
        g_autofree char *text =
            muster_preset_miss_dup_text(&g_array_index(outcome->misses, MusterPresetMiss, i), force);
        cli_print_line("  %s", text);
    }
}

static gboolean apply_preset(Cli *cli, const char *numbers, const char *output, GError **error)
{
    g_autoptr(GPtrArray) presets = cli_require_output(output, error) ? muster_presets_load(error) : NULL;
    const MusterPreset *preset = presets ? muster_presets_find(presets, cli->args[1], error) : NULL;
    g_autoptr(MusterForce) force = preset ? cli_load_force(cli, cli->args[2], error) : NULL;
    g_autoptr(GArray) units =
        force ? cli_read_units(force, numbers && *numbers ? numbers : "all", error) : NULL;
    if (!units)
        return FALSE;

    g_auto(MusterPresetOutcome) outcome = {0};
    if (!muster_preset_apply(preset, force, (int *)units->data, units->len, &outcome, error) ||
        !cli_save_document(muster_force_document(force), output, error))
        return FALSE;
    if (cli->json)
        cli_print_object(preset_outcome_to_json(&outcome, force));
    else
        print_outcome(&outcome, force);
    return TRUE;
}

enum {
    LIST,
    SAVE,
    APPLY,
    DELETE
};

static const CliAction actions[] = {
    [LIST] = {"list", "", N_("The presets (the default)"), 0, 0},
    [SAVE] = {"save", N_("NAME FILE --unit N"), N_("Keep a unit’s choice of munitions"), 2, 2},
    [APPLY] = {"apply", N_("NAME FILE --output OUT"), N_("Load units with a preset"), 2, 2},
    [DELETE] = {"delete", N_("NAME"), N_("Delete a preset"), 1, 1},
};

static gboolean run_preset(Cli *cli, GError **error)
{
    g_autofree char *output = NULL, *numbers = NULL;
    gboolean replace = FALSE;
    const GOptionEntry options[] = {
        {"unit", 0, 0, G_OPTION_ARG_STRING, &numbers, N_("The unit to save, or those to load (all)"),
         "N[,N…]"},
        {"replace", 0, 0, G_OPTION_ARG_NONE, &replace, N_("Write over a preset of the same name"), NULL},
        CLI_OUTPUT_OPTION(&output),
        G_OPTION_ENTRY_NULL,
    };
    const CliAction *action = CLI_PARSE_ACTION(cli, options, actions, error);
    if (!action)
        return FALSE;
    switch (action - actions) {
    case SAVE:
        return save_preset(cli, numbers, replace, error);
    case APPLY:
        return apply_preset(cli, numbers, output, error);
    case DELETE:
        return muster_presets_delete(cli->args[1], error) && list_presets(cli, NULL, error);
    default:
        return list_presets(cli, NULL, error);
    }
}

const CliCommand preset_command = {"preset", N_("[ACTION]"),
                                   N_("Keep choices of munitions, and load units with them"), run_preset};
