#include "config.h"

#include "actions.h"

#include <glib/gi18n-lib.h>

static const CliAction *action_at(gconstpointer rows, gsize row_size, gsize row)
{
    return (gconstpointer)((const char *)rows + row * row_size);
}

static void describe(Cli *cli, gconstpointer rows, gsize count, gsize row_size)
{
    g_autoptr(GString) text = g_string_new(_("Actions:"));
    for (gsize row = 0; row < count; row++) {
        const CliAction *action = action_at(rows, row_size, row);
        g_autofree char *words = g_strjoin(" ", action->name, cli_usage(action->usage), NULL);
        g_string_append_printf(text, "\n  %-30s %s", words, _(action->summary));
    }
    g_option_context_set_description(cli->options, text->str);
}

gboolean cli_wrong_action_usage(const Cli *cli, const CliAction *action, GError **error)
{
    g_autofree char *words = g_strjoin(" ", cli->command->name, action->name, NULL);
    return cli_wrong_usage(error, _("usage: muster-cli %s %s"), words, cli_usage(action->usage));
}

gconstpointer cli_parse_action(Cli *cli, const GOptionEntry *entries, gconstpointer rows, gsize count,
                               gsize row_size, GError **error)
{
    describe(cli, rows, count, row_size);
    if (!cli_parse(cli, entries, 0, CLI_ANY_NUMBER, error))
        return NULL;
    if (cli->arg_count == 0)
        return rows;
    for (gsize row = 0; row < count; row++) {
        const CliAction *action = action_at(rows, row_size, row);
        if (!g_str_equal(action->name, cli->args[0]))
            continue;
        if (cli->arg_count - 1 >= action->least && cli->arg_count - 1 <= action->most)
            return action;
        cli_wrong_action_usage(cli, action, error);
        return NULL;
    }
    cli_wrong_usage(error, _("“%s” is not an action; “muster-cli %s --help” lists them"), cli->args[0],
                    cli->command->name);
    return NULL;
}
