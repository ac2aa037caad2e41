#include "config.h"

#include "filter-options.h"

#include <glib/gi18n-lib.h>

struct CliFilterOptions {
    guint count;
    GStrv values[]; /* for each field */
};

CliFilterOptions *cli_filter_options_new(Cli *cli, const char *const *except)
{
    guint count = 0;
    while (muster_field_at(count))
        count++;
    CliFilterOptions *options = g_malloc0(sizeof *options + count * sizeof(GStrv));
    options->count = count;

    GOptionGroup *group = g_option_group_new("filters", _("Filters:"), _("Show the filters"), NULL, NULL);
    for (guint i = 0; i < count; i++) {
        const MusterField *field = muster_field_at(i);
        /* Read as file names are, so that no locale refuses an accent. */
        const GOptionEntry entries[] = {
            {field->key, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->values[i], muster_field_label(field),
             muster_field_form(field)},
            G_OPTION_ENTRY_NULL,
        };
        if (!except || !g_strv_contains(except, field->key))
            g_option_group_add_entries(group, entries);
    }
    g_option_context_add_group(cli->options, group);
    return options;
}

void cli_filter_options_free(CliFilterOptions *options)
{
    for (guint i = 0; i < options->count; i++)
        g_strfreev(options->values[i]);
    g_free(options);
}

MusterFilter *cli_filter_options_apply(const CliFilterOptions *options, Cli *cli, GError **error)
{
    if (!cli_library(cli, error))
        return NULL;
    g_autoptr(MusterFilter) filter = muster_filter_new(cli->library, cli->edition);
    for (guint i = 0; i < options->count; i++) {
        for (GStrv value = options->values[i]; value && *value; value++) {
            if (!muster_filter_add(filter, muster_field_at(i)->key, *value, error))
                return NULL;
        }
    }
    return g_steal_pointer(&filter);
}

MusterFilter *cli_filter_options_search(const CliFilterOptions *options, Cli *cli, GError **error)
{
    MusterFilter *filter = cli_filter_options_apply(options, cli, error);
    if (!filter)
        return NULL;
    g_autofree char *text = g_strjoinv(" ", cli->args), *warning = muster_filter_dup_warning(filter);
    muster_filter_set_text(filter, text);
    if (warning)
        cli_warn("%s", warning);
    return filter;
}
