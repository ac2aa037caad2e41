#include "config.h"

#include "actions.h"
#include "text/table.h"
#include "json/library-json.h"
#include "json/members.h"

#include <glib/gi18n-lib.h>
#include <muster/install.h>
#include <muster/settings.h>

#define PROBLEMS_IN_STATUS 5

static const char *const index_states[] = {
    [MUSTER_INDEX_CURRENT] = N_("was current"),
    [MUSTER_INDEX_MISSING] = N_("was missing, and has been built"),
    [MUSTER_INDEX_STALE] = N_("was out of date, and has been rebuilt"),
    [MUSTER_INDEX_DAMAGED] = N_("was damaged, and has been rebuilt"),
};

static JsonArray *problems_to_json(const GPtrArray *problems)
{
    JsonArray *array = json_array_new();
    for (guint i = 0; i < problems->len; i++) {
        const MusterLibraryProblem *problem = problems->pdata[i];
        JsonObject *object = json_append_object(array);
        json_put_text(object, "kind",
                      problem->kind == MUSTER_LIBRARY_PROBLEM_DUPLICATE ? "duplicate" : "unreadable");
        json_put_text(object, "file", problem->file);
        json_put_text(object, "message", problem->message);
    }
    return array;
}

static guint count_unreadable(const GPtrArray *problems)
{
    guint count = 0;
    for (guint i = 0; i < problems->len; i++)
        count +=
            ((const MusterLibraryProblem *)problems->pdata[i])->kind == MUSTER_LIBRARY_PROBLEM_UNREADABLE;
    return count;
}

static void print_problems(const GPtrArray *problems, guint count)
{
    for (guint i = 0; i < count; i++)
        cli_print_line("%s", ((const MusterLibraryProblem *)problems->pdata[i])->message);
}

static void print_status_json(const Cli *cli, const GPtrArray *problems)
{
    JsonObject *object = library_to_json(cli->library, cli->edition);
    json_object_set_array_member(object, "problems", problems_to_json(problems));
    cli_print_object(object);
}

static void add_count(CliTable *table, const char *label, guint count)
{
    cli_table_cell(table, "%s", label);
    cli_table_cell(table, "%u", count);
}

static void print_status_table(const Cli *cli, const GPtrArray *problems, const char *index_state)
{
    MusterLibrary *library = cli->library;
    const char *root = muster_library_root(library);
    const char *version = muster_library_version(library);
    const char *index = muster_library_index_path(library);
    guint unreadable = count_unreadable(problems);

    g_autoptr(CliTable) table = cli_table_new("<<");
    cli_table_cells(table, _("Install"), root ? root : _("none; the sample library is in use"), NULL);
    if (root)
        cli_table_cells(table, _("Version"), version ? version : _("unknown"), NULL);
    cli_table_cells(table, _("Rules"), muster_edition_label(cli->edition), NULL);
    add_count(table, _("Designs"), muster_library_count(library));
    add_count(table, _("Unscored"), library_count_unscored(library));
    add_count(table, _("Unreadable"), unreadable);
    add_count(table, _("Duplicates"), problems->len - unreadable);
    if (index)
        cli_table_cells(table, _("Index"), index, "", index_state, NULL);
    else if (root)
        cli_table_cells(table, _("Index"), _("in memory, because the cache folder cannot be written"), NULL);
    cli_table_print(table);

    if (problems->len > 0 || !root)
        cli_print_line("%s", "");
    print_problems(problems, MIN(unreadable, PROBLEMS_IN_STATUS));
    if (problems->len > MIN(unreadable, PROBLEMS_IN_STATUS))
        cli_print_line("%s",
                       _("“muster-cli library problems” lists every unreadable file and duplicate name."));
    if (!root)
        cli_print_line("%s", _("“muster-cli library choose DIR” selects a MegaMek install."));
}

static void print_status(const Cli *cli, const char *index_state)
{
    g_autoptr(GPtrArray) problems = muster_library_problems(cli->library);
    if (cli->json)
        print_status_json(cli, problems);
    else
        print_status_table(cli, problems, index_state);
}

static void warn_of_lost_choice(void)
{
    g_autofree char *saved = muster_settings_dup_library();
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterInstall) install = saved ? muster_install_recognise(saved, &error) : NULL;
    if (saved && !install)
        cli_warn(_("the chosen install is not used: %s"), error->message);
}

static gboolean run_status(Cli *cli, GError **error)
{
    warn_of_lost_choice();
    if (!cli_library(cli, error))
        return FALSE;
    print_status(cli, _(index_states[muster_library_index_state(cli->library)]));
    return TRUE;
}

static gboolean run_rebuild(Cli *cli, GError **error)
{
    if (!cli->library_root)
        cli->library_root = muster_library_default_root();
    cli->library = muster_library_rebuild(cli->library_root, cli_progress, _("Reading designs"), NULL, error);
    if (!cli->library)
        return FALSE;
    if (!cli->rules)
        cli->edition = muster_library_edition(cli->library);
    print_status(cli, _("has been rebuilt"));
    return TRUE;
}

static gboolean run_problems(Cli *cli, GError **error)
{
    if (!cli_library(cli, error))
        return FALSE;
    g_autoptr(GPtrArray) problems = muster_library_problems(cli->library);
    if (cli->json)
        cli_print_array(problems_to_json(problems));
    else if (problems->len == 0)
        cli_print_line("%s", _("Every design was read, and each has a name of its own."));
    else
        print_problems(problems, problems->len);
    return TRUE;
}

static gboolean is_same_install(gconstpointer a, gconstpointer b)
{
    g_autofree char *left = realpath(((const MusterInstall *)a)->root, NULL);
    g_autofree char *right = realpath(((const MusterInstall *)b)->root, NULL);
    return g_strcmp0(left, right) == 0;
}

static gboolean run_installs(Cli *cli, GError **error)
{
    g_autoptr(GPtrArray) installs = muster_install_find_all();
    g_autofree char *root = cli->library_root ? g_strdup(cli->library_root) : muster_library_default_root();
    g_autoptr(MusterInstall) used = root ? muster_install_recognise(root, NULL) : NULL;
    guint used_place = G_MAXUINT;
    if (used && !g_ptr_array_find_with_equal_func(installs, used, is_same_install, &used_place)) {
        used_place = installs->len;
        g_ptr_array_add(installs, g_steal_pointer(&used));
    }

    g_autoptr(JsonArray) array = json_array_new();
    g_autoptr(CliTable) table = cli_table_new("<<<");
    cli_table_cells(table, _("Version"), _("Folder"), "", NULL);
    for (guint i = 0; i < installs->len; i++) {
        const MusterInstall *install = installs->pdata[i];
        JsonObject *object = json_append_object(array);
        json_put_text(object, "root", install->root);
        json_put_text(object, "version", install->version);
        json_object_set_boolean_member(object, "in_use", i == used_place);
        cli_table_cells(table, install->version ? install->version : _("unknown"), install->root,
                        i == used_place ? _("in use") : "", NULL);
    }
    if (cli->json)
        cli_print_array(g_steal_pointer(&array));
    else if (installs->len > 0)
        cli_table_print(table);
    else
        cli_print_line("%s", _("No MegaMek install was found. “muster-cli library choose DIR” selects one."));
    return TRUE;
}

static gboolean run_choose(Cli *cli, GError **error)
{
    g_autoptr(MusterInstall) install = muster_install_recognise(cli->args[1], error);
    if (!install || !muster_settings_save_library(install->root, error))
        return FALSE;
    const char *named = g_getenv("MUSTER_LIBRARY");
    if (named && *named)
        cli_warn("%s", _("MUSTER_LIBRARY is set, and overrides the choice"));
    g_free(cli->library_root);
    cli->library_root = g_strdup(install->root);
    return run_status(cli, error);
}

static gboolean run_forget(Cli *cli, GError **error)
{
    return muster_settings_save_library(NULL, error) && run_installs(cli, error);
}

typedef struct {
    const char *wanted; /* empty for all */
    JsonArray *array;   /* or NULL to print */
} PictureList;

/* PATH is what `edit --set camo=` takes. */
static void list_picture(const PictureList *list, const char *path, const char *category, const char *name)
{
    if (!g_str_match_string(list->wanted, path, TRUE))
        return;
    if (!list->array) {
        cli_print_line("%s", path);
        return;
    }
    JsonObject *object = json_append_object(list->array);
    json_put_text(object, "path", path);
    json_put_text(object, "category", category);
    json_put_text(object, "name", name);
}

static void list_category(const PictureList *list, const MusterPictureCategory *category)
{
    const char *folder = g_str_equal(category->key, MUSTER_CATEGORY_GENERAL) ? "" : category->key;
    for (guint i = 0; i < category->pictures->len; i++) {
        const MusterPicture *picture = category->pictures->pdata[i];
        g_autofree char *path = g_strconcat(folder, picture->name, NULL);
        list_picture(list, path, category->key, picture->name);
    }
}

static gboolean list_pictures(Cli *cli, MusterPictureKind kind, GError **error)
{
    if (!cli_library(cli, error))
        return FALSE;
    g_autofree char *wanted = g_strjoinv(" ", cli->args + 1);
    PictureList list = {wanted, cli->json ? json_array_new() : NULL};
    const GPtrArray *categories = muster_pictures_categories(muster_library_pictures(cli->library), kind);
    for (guint i = 0; i < categories->len; i++)
        list_category(&list, categories->pdata[i]);
    guint count = 0;
    const MusterColour *colours = muster_colours(&count);
    for (guint i = 0; kind == MUSTER_PICTURE_CAMO && i < count; i++)
        list_picture(&list, colours[i].key, MUSTER_CATEGORY_COLOUR, colours[i].key);
    if (list.array)
        cli_print_array(list.array);
    return TRUE;
}

static gboolean run_camos(Cli *cli, GError **error)
{
    return list_pictures(cli, MUSTER_PICTURE_CAMO, error);
}

static gboolean run_portraits(Cli *cli, GError **error)
{
    return list_pictures(cli, MUSTER_PICTURE_PORTRAIT, error);
}

typedef struct {
    CliAction words;
    gboolean (*run)(Cli *cli, GError **error);
} Action;

static const Action actions[] = {
    {{"status", "", N_("The install in use, its version and the state of its index (the default)"), 0, 0},
     run_status},
    {{"installs", "", N_("The installs that were found, newest first"), 0, 0}, run_installs},
    {{"choose", N_("DIR"), N_("Use this install from now on, in the window too"), 1, 1}, run_choose},
    {{"forget", "", N_("Go back to the newest install that is found"), 0, 0}, run_forget},
    {{"problems", "", N_("Unreadable files and duplicate names"), 0, 0}, run_problems},
    {{"rebuild", "", N_("Read every design again"), 0, 0}, run_rebuild},
    {{"camos", N_("[TEXT]"), N_("The camos and plain colours"), 0, CLI_ANY_NUMBER}, run_camos},
    {{"portraits", N_("[TEXT]"), N_("The portraits"), 0, CLI_ANY_NUMBER}, run_portraits},
};

static gboolean run(Cli *cli, GError **error)
{
    const Action *action = CLI_PARSE_ACTION(cli, NULL, actions, error);
    return action && action->run(cli, error);
}

const CliCommand library_command = {"library", N_("[ACTION]"),
                                    N_("Find, choose and inspect MegaMek installs"), run};
