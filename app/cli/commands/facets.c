#include "config.h"

#include "filter-options.h"
#include "text/table.h"
#include "json/filter-json.h"

#include <glib/gi18n-lib.h>
#include <muster/faction-counts.h>

#define WORDS_IN_OVERVIEW 20

static void print_words(const MusterField *field, GArray *facets, guint limit)
{
    g_autoptr(CliTable) table = cli_table_new("><<");
    guint used = 0;
    for (guint i = 0; i < facets->len; i++) {
        const MusterFacet *facet = &g_array_index(facets, MusterFacet, i);
        if (facet->count == 0 || used++ >= limit)
            continue;
        cli_table_cell(table, "%u", facet->count);
        cli_table_cells(table, facet->value,
                        g_ascii_strcasecmp(facet->value, facet->label) ? facet->label : "", NULL);
    }
    cli_print_line("--%s  %s", field->key, muster_field_label(field));
    cli_table_print(table);
    if (used > limit)
        cli_print_line(
            ngettext("and %u more: muster-cli facets %s", "and %u more: muster-cli facets %s", used - limit),
            used - limit, field->key);
    cli_print_line("%s", "");
}

static void print_facets(MusterFilter *filter, const GPtrArray *fields, guint limit)
{
    g_autoptr(CliTable) figures = cli_table_new("<<>>");
    for (guint i = 0; i < fields->len; i++) {
        const MusterField *field = fields->pdata[i];
        double least = 0, most = 0;
        if (muster_field_has_vocabulary(field) || field->has_choices) {
            g_autoptr(GArray) facets = muster_filter_count_facets(filter, field);
            print_words(field, facets, limit);
        } else if (muster_filter_span(filter, field, &least, &most)) {
            cli_table_cell(figures, "--%s", field->key);
            cli_table_cell(figures, "%s", muster_field_label(field));
            cli_table_cell(figures, "%.15g", least);
            cli_table_cell(figures, "%.15g", most);
        }
    }
    cli_table_print(figures);
}

static gboolean run_facets(Cli *cli, GError **error)
{
    g_autoptr(CliFilterOptions) options = cli_filter_options_new(cli, NULL);
    if (!cli_parse(cli, NULL, 0, CLI_ANY_NUMBER, error))
        return FALSE;
    g_autoptr(MusterFilter) filter = cli_filter_options_apply(options, cli, error);
    g_autoptr(GPtrArray) fields =
        filter ? filter_choose_facets(filter, cli->library, (const char *const *)cli->args, error) : NULL;
    if (!fields)
        return FALSE;

    if (cli->json)
        cli_print_object(facets_to_json(filter, fields));
    else
        print_facets(filter, fields, cli->arg_count > 0 ? G_MAXUINT : WORDS_IN_OVERVIEW);
    return TRUE;
}

const CliCommand facets_command = {"facets", N_("[FIELD...] [filters]"),
                                   N_("List what the filters can ask for, with counts"), run_facets};
