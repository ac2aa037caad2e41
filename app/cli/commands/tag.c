#include "config.h"

#include "actions.h"
#include "text/table.h"
#include "json/members.h"

#include <glib/gi18n-lib.h>
#include <muster/tags.h>

static void list_tagged(Cli *cli, const MusterTags *tags, const GPtrArray *entries)
{
    g_autoptr(JsonArray) array = json_array_new();
    g_autoptr(CliTable) table = cli_table_new("<<<");
    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        const char *const *own = entry->shadowed ? NULL : muster_tags_of(tags, entry);
        if (!own)
            continue;
        g_autofree char *joined = g_strjoinv(", ", (GStrv)own);
        cli_table_cells(table, entry->chassis, entry->model, joined, NULL);
        JsonObject *object = json_append_object(array);
        json_put_text(object, "chassis", entry->chassis);
        json_put_text(object, "model", entry->model);
        for (JsonArray *list = json_put_array(object, "tags"); *own; own++)
            json_array_add_string_element(list, *own);
    }
    if (cli->json)
        cli_print_array(g_steal_pointer(&array));
    else if (json_array_get_length(array) == 0)
        cli_print_line("%s", cli->arg_count > 1 ? _("No tags are left on them.") : _("No design is tagged."));
    else
        cli_table_print(table);
}

static GPtrArray *find_named(Cli *cli, GStrv names, gboolean every_model, GError **error)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    for (; *names; names++) {
        const MusterDesign *design = muster_library_find(cli->library, *names, error);
        if (!design)
            return NULL;
        g_ptr_array_extend_and_steal(entries, muster_library_models(cli->library, design->chassis,
                                                                    every_model ? NULL : design->model));
    }
    return g_steal_pointer(&entries);
}

enum {
    LIST,
    ADD,
    REMOVE
};

static const CliAction actions[] = {
    [LIST] = {"list", "", N_("The tagged designs (the default)"), 0, 0},
    [ADD] = {"add", N_("TAG NAME..."), N_("Tag these designs"), 2, CLI_ANY_NUMBER},
    [REMOVE] = {"remove", N_("TAG NAME..."), N_("Take a tag off these designs"), 2, CLI_ANY_NUMBER},
};

static gboolean run_tag(Cli *cli, GError **error)
{
    gboolean every_model = FALSE;
    const GOptionEntry options[] = {
        {"all-models", 0, 0, G_OPTION_ARG_NONE, &every_model, N_("Every model of each design’s chassis"),
         NULL},
        G_OPTION_ENTRY_NULL,
    };
    const CliAction *action = CLI_PARSE_ACTION(cli, options, actions, error);
    if (!action)
        return FALSE;
    gboolean changes = action != &actions[LIST], adds = action == &actions[ADD];
    g_autoptr(MusterTags) tags = cli_library(cli, error) ? muster_tags_open(cli->library, error) : NULL;
    if (!tags)
        return FALSE;

    g_autoptr(GPtrArray) entries = changes ? find_named(cli, cli->args + 2, every_model, error)
                                           : muster_library_search(cli->library, "", 0);
    if (!entries || (changes && !muster_tags_set(tags, entries, cli->args[1], adds, error)))
        return FALSE;
    list_tagged(cli, tags, entries);
    return TRUE;
}

const CliCommand tag_command = {"tag", N_("[ACTION]"), N_("Keep your own tags on designs, such as “owned”"),
                                run_tag};
