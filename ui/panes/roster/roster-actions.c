#include "config.h"

#include "panes/roster/roster-private.h"

#include "common/compat.h"
#include "common/controls.h"
#include "panes/roster/moves.h"
#include "session/work.h"

#include <glib/gi18n-lib.h>

#define LANCE_MENU_INDENT 4
#define LANCE_MENU_DEPTH 4
/* A menu of thousands would help nobody, so it offers the nearest. */
#define LANCE_MENU_LIMIT 24

static MusterForce *force_of(MusterRoster *self)
{
    return muster_session_get_force(self->session);
}

/* The lance whose header is selected, or else the current unit's. */
static const MusterLance *target_lance(MusterRoster *self)
{
    int cursor = muster_roster_model_get_cursor(self->model);
    const MusterRow *row = muster_outline_row(muster_roster_model_get_outline(self->model), cursor);
    return row && row->lance != MUSTER_NO_LANCE ? muster_force_find_lance(force_of(self), row->lance) : NULL;
}

static void add_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    MusterRoster *self = data;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        muster_session_show(self->session, "force");
    gtk_menu_button_popup(self->add_button);
}

static gboolean duplicate_units(MusterWork *work)
{
    work->data = g_new(int, work->count);
    return muster_force_duplicate(work->force, work->units, work->count, work->data, &work->error);
}

static void select_copies(MusterWork *work)
{
    muster_session_select(work->session, work->data, work->count, MUSTER_NO_UNIT);
}

static void duplicate_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    muster_session_work(MUSTER_ROSTER(self)->session,
                        &(MusterWork){duplicate_units, select_copies, _("Could Not Duplicate the Units"),
                                      .whole_list = TRUE, .free_data = g_free});
}

static gboolean remove_units(MusterWork *work)
{
    work->data = work->count == 1 ? g_strdup(muster_force_unit(work->force, work->units[0])->name) : NULL;
    return muster_force_remove(work->force, work->units, work->count, &work->error);
}

static void units_removed(MusterWork *work)
{
    if (work->count == 1)
        muster_session_toast_undo(work->session, _("Removed %s"), (const char *)work->data);
    else
        muster_session_toast_undo(
            work->session, ngettext("Removed %'d unit", "Removed %'d units", work->count), work->count);
    if (!muster_session_get_current(work->session))
        gtk_widget_grab_focus(work->owner);
}

static void remove_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    muster_session_work(MUSTER_ROSTER(self)->session,
                        &(MusterWork){remove_units, units_removed, _("Could Not Remove the Units"),
                                      .whole_list = TRUE, .owner = self, .free_data = g_free});
}

static gboolean repair_units(MusterWork *work)
{
    return muster_force_repair_all(work->force, work->units, work->count, &work->error);
}

static gboolean reload_units(MusterWork *work)
{
    return muster_force_reload_all(work->force, work->units, work->count, &work->error);
}

static void restore_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gboolean repair = g_str_equal(g_action_get_name(G_ACTION(action)), "repair");
    muster_session_work(MUSTER_ROSTER(self)->session, &(MusterWork){repair ? repair_units : reload_units,
                                                                    NULL, _("Could Not Change the Units")});
}

static void reveal_units(MusterWork *work)
{
    muster_roster_reveal_selection(work->owner);
}

static gboolean group_units(MusterWork *work)
{
    return muster_force_group(work->force, work->units, work->count, work->data, work->number,
                              &work->error) != MUSTER_NO_LANCE;
}

static void group_named_cb(gpointer owner, const char *name)
{
    MusterRoster *self = owner;
    const MusterUnit *current = muster_session_get_current(self->session);
    if (!current)
        return;
    int parent = current->lance && current->lance->parent ? current->lance->parent->id : MUSTER_NO_LANCE;
    muster_session_work(self->session, &(MusterWork){group_units, reveal_units, _("Could Not Make the Lance"),
                                                     .whole_list = TRUE, .owner = self, .number = parent,
                                                     .data = g_strdup(name), .free_data = g_free});
}

static void group_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *name = g_strdup_printf(_("Lance %d"), muster_force_lance_count(force_of(self)) + 1);
    muster_prompt(self, _("New Lance"), name, _("_Group"), group_named_cb);
}

static gboolean rename_lance(MusterWork *work)
{
    return muster_force_rename_lance(work->force, work->number, work->data, &work->error);
}

static void rename_entered_cb(gpointer owner, const char *name)
{
    MusterRoster *self = owner;
    const MusterLance *lance = target_lance(self);
    if (lance)
        muster_session_work(self->session, &(MusterWork){rename_lance, NULL, _("Could Not Rename the Lance"),
                                                         .whole_list = TRUE, .number = lance->id,
                                                         .data = g_strdup(name), .free_data = g_free});
}

static void rename_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    muster_prompt(self, _("Rename Lance"), target_lance(self)->name, _("_Rename"), rename_entered_cb);
}

static gboolean ungroup_lance(MusterWork *work)
{
    return muster_force_ungroup(work->force, work->number, &work->error);
}

static void lance_ungrouped(MusterWork *work)
{
    muster_session_toast_undo(work->session, _("Ungrouped %s"), (const char *)work->data);
}

static void ungroup_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    MusterRoster *self = data;
    const MusterLance *lance = target_lance(self);
    muster_session_work(self->session,
                        &(MusterWork){ungroup_lance, lance_ungrouped, _("Could Not Ungroup the Lance"),
                                      .whole_list = TRUE, .number = lance->id, .data = g_strdup(lance->name),
                                      .free_data = g_free});
}

static gboolean join_lance(MusterWork *work)
{
    return muster_force_set_lance(work->force, work->units, work->count, work->number, &work->error);
}

static void set_lance_cb(GSimpleAction *action, GVariant *lance, gpointer self)
{
    muster_session_work(MUSTER_ROSTER(self)->session,
                        &(MusterWork){join_lance, reveal_units, _("Could Not Move the Units"),
                                      .whole_list = TRUE, .owner = self,
                                      .number = g_variant_get_int32(lance)});
}

static void step_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    MusterRoster *self = data;
    muster_move_step(self->session, self->model,
                     g_str_equal(g_action_get_name(G_ACTION(action)), "move-down"));
    muster_roster_reveal_selection(self);
}

static void select_all_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    gtk_selection_model_select_all(GTK_SELECTION_MODEL(MUSTER_ROSTER(data)->model));
}

/* The focus stays where it is, so that one field can be filled in for unit after unit. */
static void select_neighbour_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    MusterRoster *self = data;
    const GArray *outline = muster_roster_model_get_outline(self->model);
    int step = g_str_equal(g_action_get_name(G_ACTION(action)), "next") ? 1 : -1;
    int position = muster_outline_find_unit(outline, muster_session_get_current(self->session)->index);
    const MusterRow *row = NULL;
    do
        row = muster_outline_row(outline, position += step);
    while (row && row->kind != MUSTER_ROW_UNIT);
    if (row)
        muster_session_select(self->session, &row->unit, 1, row->unit);
    else
        gtk_widget_error_bell(GTK_WIDGET(self));
}

static void focus_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_widget_grab_focus(self);
}

static const GActionEntry entries[] = {
    {"add", add_cb},
    {"duplicate", duplicate_cb},
    {"remove", remove_cb},
    {"repair", restore_cb},
    {"reload", restore_cb},
    {"group", group_cb},
    {"rename", rename_cb},
    {"ungroup", ungroup_cb},
    {"set-lance", set_lance_cb, "i"},
    {"move-up", step_cb},
    {"move-down", step_cb},
    {"select-all", select_all_cb},
    {"next", select_neighbour_cb},
    {"previous", select_neighbour_cb},
    {"focus", focus_cb},
};

void muster_roster_update_actions(MusterRoster *self)
{
    gboolean readable = !muster_document_problem(muster_force_document(force_of(self)));
    gboolean has_unit = muster_session_get_current(self->session) != NULL;
    gboolean has_lance = target_lance(self) != NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
        gboolean enabled = entries[i].activate == add_cb ? readable : has_unit;
        if (entries[i].activate == rename_cb || entries[i].activate == ungroup_cb)
            enabled = has_lance;
        GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), entries[i].name);
        g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self->menu_button), has_unit);
}

/* It was enabled for the list as it was before any work that is under way. */
static void catch_up_cb(GSimpleAction *action, GVariant *parameter, MusterRoster *self)
{
    muster_session_settle(self->session);
    if (!g_action_get_enabled(G_ACTION(action)))
        return;
    const GActionEntry *entry = entries;
    while (!g_str_equal(entry->name, g_action_get_name(G_ACTION(action))))
        entry++;
    entry->activate(action, parameter, self);
}

void muster_roster_init_actions(MusterRoster *self)
{
    self->actions = g_simple_action_group_new();
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
        const char *type = entries[i].parameter_type;
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(entries[i].name, type ? G_VARIANT_TYPE(type) : NULL);
        g_signal_connect(action, "activate", G_CALLBACK(catch_up_cb), self);
        g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
    }
    muster_roster_update_actions(self);
}

static void append_lance(GMenu *menu, const char *name, int id)
{
    muster_menu_append(menu, name, "roster.set-lance", g_variant_new_int32(id));
}

void muster_roster_update_lance_menu(MusterRoster *self)
{
    const MusterForce *force = force_of(self);
    const MusterLance *own = target_lance(self);
    int count = muster_force_lance_count(force), middle = 0;
    while (middle < count && muster_force_lance(force, middle) != own)
        middle++;

    g_menu_remove_all(self->lance_menu);
    int first = MAX(0, MIN(middle - LANCE_MENU_LIMIT / 2, count - LANCE_MENU_LIMIT));
    for (int i = first; i < MIN(count, first + LANCE_MENU_LIMIT); i++) {
        const MusterLance *lance = muster_force_lance(force, i);
        /* Indented, since every company may have its own "Alpha Lance". */
        g_autofree char *label = g_strdup_printf(
            "%*s%s", LANCE_MENU_INDENT * MIN(lance->depth, LANCE_MENU_DEPTH), "", lance->name);
        append_lance(self->lance_menu, label, lance->id);
    }
    append_lance(self->lance_menu, _("Not in a Lance"), MUSTER_NO_LANCE);
}
