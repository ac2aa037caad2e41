#include "config.h"

#include "files.h"
#include "text/force-table.h"

#include <glib/gi18n-lib.h>
#include <muster/force-edit.h>
#include <muster/network.h>

/* The options apply in the order given. Units are held by key, so a number always means the unit that had it
 * in FILE, whatever has been removed or moved since; added units take the next numbers. */
typedef struct {
    MusterForce *force;
    GArray *numbered; /* the key of each unit number */
    GArray *selected; /* keys */
} Editor;

typedef gboolean (*StepFunc)(Editor *editor, const char *value, GError **error);

static void number_unit(Editor *editor, int index)
{
    guint key = muster_force_unit(editor->force, index)->key;
    g_array_append_val(editor->numbered, key);
    g_array_append_val(editor->selected, key);
}

static const MusterUnit *find_unit(Editor *editor, const char *number, GError **error)
{
    guint64 position = 0;
    const MusterUnit *unit = NULL;
    if (g_ascii_string_to_unsigned(number, 10, 0, G_MAXINT, &position, NULL) &&
        position < editor->numbered->len)
        unit = muster_force_find_key(editor->force, g_array_index(editor->numbered, guint, position));
    if (!unit)
        cli_wrong_usage(error, _("there is no unit “%s”; “muster-cli force” lists their numbers"), number);
    return unit;
}

static gboolean select_units(Editor *editor, const char *numbers, GError **error)
{
    g_array_set_size(editor->selected, 0);
    if (g_str_equal(numbers, "all")) {
        g_array_append_vals(editor->selected, editor->numbered->data, editor->numbered->len);
        return TRUE;
    }
    g_auto(GStrv) parts = g_strsplit(numbers, ",", -1);
    for (char **part = parts; *part; part++) {
        const MusterUnit *unit = find_unit(editor, g_strstrip(*part), error);
        if (!unit)
            return FALSE;
        g_array_append_vals(editor->selected, &unit->key, 1);
    }
    return TRUE;
}

/* The present indexes of the selected units. */
static GArray *dup_selection(Editor *editor, GError **error)
{
    g_autoptr(GArray) indexes = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < editor->selected->len; i++) {
        const MusterUnit *unit =
            muster_force_find_key(editor->force, g_array_index(editor->selected, guint, i));
        if (unit)
            g_array_append_vals(indexes, &unit->index, 1);
    }
    if (indexes->len > 0)
        return g_steal_pointer(&indexes);
    cli_wrong_usage(error, "%s", _("choose a unit with --unit N first"));
    return NULL;
}

static gboolean set_value(Editor *editor, const char *setting, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(setting, "=", 2);
    if (g_strv_length(parts) != 2)
        return cli_wrong_usage(error, _("--set takes KEY=VALUE, not “%s”"), setting);
    g_autoptr(GArray) units = dup_selection(editor, error);
    for (guint i = 0; units && i < units->len; i++) {
        if (!muster_force_set(editor->force, g_array_index(units, int, i), parts[0], parts[1], error))
            return FALSE;
    }
    return units != NULL;
}

static gboolean add_design(Editor *editor, const char *name, GError **error)
{
    const MusterDesign *design = muster_library_find(muster_force_library(editor->force), name, error);
    int index = design ? muster_force_add(editor->force, design, MUSTER_NO_UNIT, error) : MUSTER_NO_UNIT;
    if (index == MUSTER_NO_UNIT)
        return FALSE;
    g_array_set_size(editor->selected, 0);
    number_unit(editor, index);
    return TRUE;
}

static gboolean merge_file(Editor *editor, const char *path, GError **error)
{
    g_autoptr(MusterDocument) document = cli_load_document(path, error);
    g_autoptr(MusterForce) source =
        document ? muster_force_new(document, NULL, muster_force_edition(editor->force)) : NULL;
    g_autoptr(GArray) added = source ? muster_force_merge(editor->force, source, error) : NULL;
    g_array_set_size(editor->selected, 0);
    for (guint i = 0; added && i < added->len; i++)
        number_unit(editor, g_array_index(added, int, i));
    return added != NULL;
}

static GArray *dup_named_units(Editor *editor, const char *numbers, GError **error)
{
    return select_units(editor, numbers, error) ? dup_selection(editor, error) : NULL;
}

static gboolean remove_units(Editor *editor, const char *numbers, GError **error)
{
    g_autoptr(GArray) units = dup_named_units(editor, numbers, error);
    return units && muster_force_remove(editor->force, (int *)units->data, units->len, error);
}

static gboolean duplicate_units(Editor *editor, const char *numbers, GError **error)
{
    g_autoptr(GArray) units = dup_named_units(editor, numbers, error);
    if (!units)
        return FALSE;
    g_autofree int *copies = g_new(int, units->len);
    if (!muster_force_duplicate(editor->force, (int *)units->data, units->len, copies, error))
        return FALSE;
    g_array_set_size(editor->selected, 0);
    for (guint i = 0; i < units->len; i++)
        number_unit(editor, copies[i]);
    return TRUE;
}

static gboolean link_units(Editor *editor, const char *numbers, GError **error)
{
    g_autoptr(GArray) units = dup_named_units(editor, numbers, error);
    return units && muster_force_link_all(editor->force, (int *)units->data, units->len, error);
}

static gboolean unlink_units(Editor *editor, const char *numbers, GError **error)
{
    g_autoptr(GArray) units = dup_named_units(editor, numbers, error);
    return units && muster_force_unlink(editor->force, (int *)units->data, units->len, error);
}

static gboolean move_units(Editor *editor, const char *number, GError **error)
{
    int before = MUSTER_NO_UNIT;
    if (!g_str_equal(number, "end")) {
        const MusterUnit *unit = find_unit(editor, number, error);
        if (!unit)
            return FALSE;
        before = unit->index;
    }
    g_autoptr(GArray) units = dup_selection(editor, error);
    return units && muster_force_move(editor->force, (int *)units->data, units->len, before, error);
}

static gboolean group_units(Editor *editor, const char *name, GError **error)
{
    g_autoptr(GArray) units = dup_selection(editor, error);
    return units && muster_force_group(editor->force, (int *)units->data, units->len, name, MUSTER_NO_LANCE,
                                       error) != MUSTER_NO_LANCE;
}

static const MusterLance *find_lance(Editor *editor, const char *name, GError **error)
{
    const MusterLance *lance = muster_force_find_lance_named(editor->force, name);
    if (!lance)
        cli_wrong_usage(error, _("there is no lance named “%s”"), name);
    return lance;
}

static gboolean rename_lance(Editor *editor, const char *names, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(names, "=", 2);
    if (g_strv_length(parts) != 2)
        return cli_wrong_usage(error, _("--rename-lance takes OLD=NEW, not “%s”"), names);
    const MusterLance *lance = find_lance(editor, parts[0], error);
    return lance && muster_force_rename_lance(editor->force, lance->id, parts[1], error);
}

static gboolean ungroup_lance(Editor *editor, const char *name, GError **error)
{
    const MusterLance *lance = find_lance(editor, name, error);
    return lance && muster_force_ungroup(editor->force, lance->id, error);
}

static const struct {
    const char *option, *value, *meaning;
    StepFunc apply;
} step_kinds[] = {
    {"unit", "N[,N…]|all", N_("Choose the units that later options change"), select_units},
    {"set", N_("KEY=VALUE"), N_("Change the chosen units"), set_value},
    {"add", N_("NAME"), N_("Add a design, and choose it"), add_design},
    {"merge", N_("FILE"), N_("Add the units of another list, and choose them"), merge_file},
    {"duplicate", "N[,N…]", N_("Copy units with fresh ids, and choose the copies"), duplicate_units},
    {"remove", "N[,N…]", N_("Remove units"), remove_units},
    {"move-before", "N|end", N_("Move the chosen units"), move_units},
    {"group", N_("NAME"), N_("Make a lance of the chosen units"), group_units},
    {"rename-lance", N_("OLD=NEW"), N_("Rename a lance"), rename_lance},
    {"ungroup", N_("NAME"), N_("Dissolve a lance, and keep its units"), ungroup_lance},
    {"link", "N,N…", N_("Make one network of these units"), link_units},
    {"unlink", "N[,N…]", N_("Take units out of their networks"), unlink_units},
};

/* STEPS holds each option's name, then its value. */
static gboolean keep_step(const char *option, const char *value, gpointer steps, GError **error)
{
    g_ptr_array_add(steps, g_strdup(option + strlen("--")));
    g_ptr_array_add(steps, g_strdup(value));
    return TRUE;
}

static void add_step_options(GOptionContext *context, GPtrArray *steps)
{
    GOptionEntry entries[G_N_ELEMENTS(step_kinds) + 1] = {G_OPTION_ENTRY_NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(step_kinds); i++) {
        GOptionFlags flags = step_kinds[i].apply == merge_file ? G_OPTION_FLAG_FILENAME : G_OPTION_FLAG_NONE;
        entries[i] = (GOptionEntry){step_kinds[i].option,  0,         flags,
                                    G_OPTION_ARG_CALLBACK, keep_step, step_kinds[i].meaning,
                                    step_kinds[i].value};
    }
    GOptionGroup *group = g_option_group_new("edit", "", "", steps, NULL);
    g_option_group_add_entries(group, entries);
    g_option_context_set_main_group(context, group);

    g_autoptr(GString) keys = g_string_new(_("Keys for --set. Values are what remains."));
    MusterKeyHelp help;
    for (int i = 0; muster_force_key_help(i, &help); i++) {
        g_autofree char *form = g_strconcat(help.key, "=", help.value, NULL);
        g_string_append_printf(keys, "\n  %-42s %s", form, help.meaning);
    }
    g_option_context_set_description(context, g_string_append_c(keys, '\n')->str);
}

static gboolean apply_steps(MusterForce *force, GPtrArray *steps, GError **error)
{
    g_autoptr(GArray) numbered = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) selected = g_array_new(FALSE, FALSE, sizeof(guint));
    for (int i = 0; i < muster_force_unit_count(force); i++)
        g_array_append_vals(numbered, &muster_force_unit(force, i)->key, 1);

    Editor editor = {force, numbered, selected};
    for (guint i = 0; i < steps->len; i += 2) {
        for (gsize kind = 0; kind < G_N_ELEMENTS(step_kinds); kind++) {
            if (g_str_equal(step_kinds[kind].option, steps->pdata[i]) &&
                !step_kinds[kind].apply(&editor, steps->pdata[i + 1], error))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean run_edit(Cli *cli, GError **error)
{
    g_autofree char *output = NULL;
    gboolean start_new = FALSE;
    g_autoptr(GPtrArray) steps = g_ptr_array_new_with_free_func(g_free);
    add_step_options(cli->options, steps);
    const GOptionEntry options[] = {
        {"new", 0, 0, G_OPTION_ARG_NONE, &start_new, N_("Start from an empty list instead of FILE"), NULL},
        CLI_OUTPUT_OPTION(&output),
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 0, 1, error) || !cli_require_output(output, error))
        return FALSE;
    if (start_new == (cli->arg_count == 1))
        return cli_wrong_usage(error, "%s", _("give either a FILE or --new"));

    g_autoptr(MusterForce) force = NULL;
    if (!start_new)
        force = cli_load_force(cli, cli->args[0], error);
    else if (cli_library(cli, error))
        force = muster_force_new_empty(cli->library, cli->edition);
    if (!force || !apply_steps(force, steps, error) ||
        !cli_save_document(muster_force_document(force), output, error))
        return FALSE;

    if (cli->json)
        cli_print_force_json(force);
    else
        cli_print_force(force, FALSE);
    return TRUE;
}

const CliCommand edit_command = {"edit", N_("FILE|--new [--unit N --set KEY=VALUE…] --output OUT"),
                                 N_("Change a unit list, and nothing else in it"), run_edit};
