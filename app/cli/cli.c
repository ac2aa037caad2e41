#include "config.h"

#include "cli.h"

#include <glib/gi18n-lib.h>

const char *cli_usage(const char *usage)
{
    return *usage ? _(usage) : usage;
}

gboolean cli_wrong_usage(GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, values));
    va_end(values);
    return FALSE;
}

static gboolean choose_edition(Cli *cli, GError **error)
{
    for (MusterEdition edition = 0; edition < MUSTER_EDITION_COUNT; edition++) {
        if (g_ascii_strcasecmp(cli->rules, muster_edition_key(edition)) == 0) {
            cli->edition = edition;
            return TRUE;
        }
    }
    return cli_wrong_usage(error, _("--rules takes 0.51, tw or core, not “%s”"), cli->rules);
}

gboolean cli_parse(Cli *cli, const GOptionEntry *entries, int least, int most, GError **error)
{
    g_auto(GStrv) words = NULL;
    const GOptionEntry common[] = {
        {"library", 0, 0, G_OPTION_ARG_FILENAME, &cli->library_root, N_("The MegaMek install to use"),
         N_("DIR")},
        {"rules", 0, 0, G_OPTION_ARG_STRING, &cli->rules, N_("The rules edition"), "0.51|tw|core"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &cli->json, N_("Answer in JSON"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (entries)
        g_option_context_add_main_entries(cli->options, entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(cli->options, common, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(cli->options, &cli->args, error))
        return FALSE;

    g_strfreev(cli->args);
    cli->args = words ? g_steal_pointer(&words) : g_new0(char *, 1);
    cli->arg_count = (int)g_strv_length(cli->args);
    if (cli->arg_count < least || cli->arg_count > most)
        return cli_wrong_usage(error, _("usage: muster-cli %s %s"), cli->command->name,
                               cli_usage(cli->command->usage));
    return !cli->rules || choose_edition(cli, error);
}

MusterLibrary *cli_library(Cli *cli, GError **error)
{
    if (cli->library)
        return cli->library;
    if (!cli->library_root)
        cli->library_root = muster_library_default_root();
    cli->library = muster_library_open(cli->library_root, cli_progress, _("Reading designs"), NULL, error);
    if (cli->library && !cli->rules)
        cli->edition = muster_library_edition(cli->library);
    return cli->library;
}

gboolean cli_read_number(const char *option, const char *text, guint most, guint32 *number, GError **error)
{
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 0, most, &value, NULL))
        return cli_wrong_usage(error, _("%s takes a whole number from 0 to %u, not “%s”"), option, most,
                               text);
    *number = (guint32)value;
    return TRUE;
}
