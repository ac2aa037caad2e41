#include "config.h"

#include "views/campaign/debrief-dialog.h"

#include "common/controls.h"
#include "common/rows.h"
#include "common/signals.h"

#include <glib/gi18n-lib.h>
#include <muster/repairs.h>

#define MOST_SETTLED_ROWS 36

/* The choices that come before a question's candidates. */
enum {
    CHOICE_UNDECIDED,
    CHOICE_NONE,
    CHOICE_FIRST_UNIT,
};

struct _MusterDebriefDialog {
    AdwWindow parent_instance;

    AdwPreferencesGroup *questions, *salvage, *settled;
    GtkEditable *title_row;
    GtkLabel *notice;
    GtkButton *accept_button;

    GtkWidget *owner; /* outlives the dialog, which is destroyed with its window */
    MusterDebrief *debrief;
    MusterDebriefFunc accepted;
    GHashTable *salvage_rows; /* by MusterReturn */
};

G_DEFINE_FINAL_TYPE(MusterDebriefDialog, muster_debrief_dialog, ADW_TYPE_WINDOW)

static void update_notice(MusterDebriefDialog *self)
{
    g_autoptr(GError) error = NULL;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "debrief.accept",
                                  muster_debrief_check(self->debrief, &error));
    g_autofree char *repeat = self->debrief->repeats
                                  ? g_strdup_printf(_("This result is in the campaign already, as entry %d"),
                                                    self->debrief->repeats)
                                  : NULL;
    g_autofree char *notice = g_strjoin("\n",
                                        repeat  ? repeat
                                        : error ? error->message
                                                : NULL,
                                        repeat && error ? error->message : NULL, NULL);
    muster_label_show(self->notice, notice);
}

static const MusterReturn *return_of(gpointer widget)
{
    return g_object_get_data(widget, "return");
}

static void update_salvage_row(AdwActionRow *row, const MusterReturn *returned)
{
    const MusterUnit *unit = returned->unit;
    const char *whose = returned->own >= 0 ? _("Your own wreck") : _("Comes without its crew");
    g_autofree char *subtitle = unit->unscored ? g_strdup(whose)
                                               : g_strdup_printf(_("%s · %'d of %'d BV left"), whose,
                                                                 unit->value.bv_base, unit->value.bv_fresh);
    adw_action_row_set_subtitle(row, subtitle);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(adw_action_row_get_activatable_widget(row)),
                                returned->taken);
}

static void answered_cb(MusterDebriefDialog *self, GParamSpec *spec, GtkDropDown *choice)
{
    const MusterReturn *returned = return_of(choice);
    guint selected = gtk_drop_down_get_selected(choice);
    int own = selected == CHOICE_NONE ? MUSTER_NO_UNIT : MUSTER_UNDECIDED;
    if (selected >= CHOICE_FIRST_UNIT && selected != GTK_INVALID_LIST_POSITION)
        own = g_array_index(returned->candidates, int, selected - CHOICE_FIRST_UNIT);
    muster_debrief_identify(self->debrief, returned->unit->index, own, NULL);
    AdwActionRow *row = g_hash_table_lookup(self->salvage_rows, returned);
    if (row)
        update_salvage_row(row, returned);
    update_notice(self);
}

static void toggled_cb(MusterDebriefDialog *self, GtkCheckButton *check)
{
    muster_debrief_take(self->debrief, return_of(check)->unit->index, gtk_check_button_get_active(check),
                        NULL);
}

static GtkStringList *choices_new(const MusterDebrief *debrief, const GArray *candidates)
{
    GtkStringList *choices = gtk_string_list_new((const char *[]){_("Choose…"), _("None of Them"), NULL});
    for (guint i = 0; i < candidates->len; i++) {
        int own = g_array_index(candidates, int, i);
        g_autofree char *crew = muster_debrief_dup_crew(muster_force_unit(debrief->force, own));
        gtk_string_list_take(choices, g_strdup_printf("%d. %s", own + 1, crew));
    }
    return choices;
}

static void add_row(AdwPreferencesGroup *group, AdwActionRow *row)
{
    adw_preferences_group_add(group, GTK_WIDGET(row));
    gtk_widget_set_visible(GTK_WIDGET(group), TRUE);
}

/* MODELS keeps one list of choices for each set of candidates. */
static void add_question(MusterDebriefDialog *self, MusterReturn *returned, GHashTable *models)
{
    const GArray *candidates = returned->candidates;
    if (!g_hash_table_contains(models, candidates))
        g_hash_table_insert(models, (gpointer)candidates, choices_new(self->debrief, candidates));
    GtkDropDown *choice = g_object_new(GTK_TYPE_DROP_DOWN, "model", g_hash_table_lookup(models, candidates),
                                       "valign", GTK_ALIGN_CENTER, NULL);
    for (guint i = 0; returned->own >= 0 && i < candidates->len; i++)
        if (g_array_index(candidates, int, i) == returned->own)
            gtk_drop_down_set_selected(choice, CHOICE_FIRST_UNIT + i);
    g_object_set_data(G_OBJECT(choice), "return", returned);
    muster_listen(choice, "notify::selected", G_CALLBACK(answered_cb), self);

    g_autofree char *crew = muster_debrief_dup_crew(returned->unit);
    const char *ruin = muster_unit_beyond_repair(returned->unit);
    g_autofree char *verdict = ruin ? g_strdup_printf(_("Beyond repair. %s"), ruin) : NULL;
    g_autofree char *subtitle =
        g_strjoin(" · ", muster_section_label(returned->unit->section), crew, verdict, NULL);
    AdwActionRow *row = muster_text_row_new(returned->unit->name, subtitle);
    adw_action_row_add_suffix(row, GTK_WIDGET(choice));
    adw_action_row_set_activatable_widget(row, GTK_WIDGET(choice));
    gtk_widget_set_focusable(GTK_WIDGET(row), FALSE);
    add_row(self->questions, row);
}

static void add_salvage(MusterDebriefDialog *self, MusterReturn *returned)
{
    AdwActionRow *row = muster_text_row_new(returned->unit->name, "");
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "can-focus", FALSE, NULL);
    adw_action_row_add_prefix(row, check);
    adw_action_row_set_activatable_widget(row, check);
    update_salvage_row(row, returned);
    g_object_set_data(G_OBJECT(check), "return", returned);
    muster_listen(check, "toggled", G_CALLBACK(toggled_cb), self);
    g_hash_table_insert(self->salvage_rows, returned, row);
    add_row(self->salvage, row);
}

static void add_rows(MusterDebriefDialog *self)
{
    g_autoptr(GHashTable) models = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    int settled = 0;
    for (guint i = 0; i < self->debrief->returns->len; i++) {
        MusterReturn *returned = &g_array_index(self->debrief->returns, MusterReturn, i);
        MusterFate fate = MUSTER_FATE_FOUGHT;
        if (returned->candidates)
            add_question(self, returned, models);
        if (returned->salvageable)
            add_salvage(self, returned);
        if (returned->candidates || returned->salvageable)
            continue;
        bool is_own = muster_return_fate(returned, &fate);
        g_autofree char *outcome = muster_return_dup_outcome(returned);
        if (!is_own && returned->unit->section == MUSTER_SECTION_SALVAGE)
            add_row(self->salvage, muster_text_row_new(returned->unit->name, outcome));
        else if (is_own && ++settled <= MOST_SETTLED_ROWS)
            add_row(self->settled, muster_text_row_new(returned->unit->name, outcome));
    }
    int more = settled - MOST_SETTLED_ROWS;
    g_autofree char *rest = g_strdup_printf(ngettext("And %'d more", "And %'d more", more), more);
    if (more > 0)
        add_row(self->settled, muster_text_row_new(rest, ""));
}

static void accept_cb(GtkWidget *widget, const char *action, GVariant *unused)
{
    MusterDebriefDialog *self = MUSTER_DEBRIEF_DIALOG(widget);
    gtk_widget_action_set_enabled(widget, action, FALSE);
    self->accepted(self->owner, g_steal_pointer(&self->debrief), gtk_editable_get_text(self->title_row));
    gtk_window_destroy(GTK_WINDOW(self));
}

void muster_debrief_dialog_show(GtkWidget *owner, MusterDebrief *debrief, MusterDebriefFunc accepted)
{
    MusterDebriefDialog *self =
        g_object_new(MUSTER_TYPE_DEBRIEF_DIALOG, "transient-for", gtk_widget_get_root(owner), NULL);
    self->owner = owner;
    self->debrief = debrief;
    self->accepted = accepted;
    add_rows(self);
    update_notice(self);
    if (debrief->repeats) {
        gtk_button_set_label(self->accept_button, _("_Import Again"));
        gtk_widget_remove_css_class(GTK_WIDGET(self->accept_button), "suggested-action");
        gtk_window_set_default_widget(GTK_WINDOW(self), NULL);
    }
    gtk_widget_grab_focus(GTK_WIDGET(self->title_row));
    gtk_window_present(GTK_WINDOW(self));
}

static void muster_debrief_dialog_finalize(GObject *object)
{
    MusterDebriefDialog *self = MUSTER_DEBRIEF_DIALOG(object);
    g_clear_pointer(&self->debrief, muster_debrief_free);
    g_hash_table_unref(self->salvage_rows);
    G_OBJECT_CLASS(muster_debrief_dialog_parent_class)->finalize(object);
}

static void muster_debrief_dialog_class_init(MusterDebriefDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_debrief_dialog_finalize;
    gtk_widget_class_install_action(widget_class, "debrief.accept", NULL, accept_cb);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/views/campaign/debrief-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterDebriefDialog, questions);
    gtk_widget_class_bind_template_child(widget_class, MusterDebriefDialog, salvage);
    gtk_widget_class_bind_template_child(widget_class, MusterDebriefDialog, settled);
    gtk_widget_class_bind_template_child(widget_class, MusterDebriefDialog, title_row);
    gtk_widget_class_bind_template_child(widget_class, MusterDebriefDialog, notice);
    gtk_widget_class_bind_template_child(widget_class, MusterDebriefDialog, accept_button);
}

static void muster_debrief_dialog_init(MusterDebriefDialog *self)
{
    self->salvage_rows = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
}
