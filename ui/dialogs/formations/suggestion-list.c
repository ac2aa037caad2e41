#include "config.h"

#include "dialogs/formations/suggestion-list.h"

#include "common/focus.h"
#include "common/rows.h"
#include "common/signals.h"
#include "session/work.h"

#include <glib/gi18n-lib.h>

#define MOST_SHOWN 12

struct _MusterSuggestionList {
    GtkBox parent_instance;

    GtkEditable *search;
    GtkListBox *list;

    MusterSession *session;
    const MusterLineup *lineup;
    const MusterFormation *formation;
    GArray *suggestions;
};

G_DEFINE_FINAL_TYPE(MusterSuggestionList, muster_suggestion_list, GTK_TYPE_BOX)

static guint followed_signal;

static char *describe(const MusterForce *force, const MusterSuggestion *suggestion)
{
    const MusterEntry *entry = suggestion->entry;
    const MusterUnit *replaced = muster_force_unit(force, suggestion->replaces);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("%'d BV · %g tons · %d"), entry->bv[muster_force_edition(force)], entry->tons,
                    entry->year);
    if (*entry->role)
        g_string_append_printf(text, " · %s", muster_role_label(entry->role));
    g_string_append_c(text, '\n');
    if (replaced)
        g_string_append_printf(text,
                               suggestion->completes ? _("Completes it, in place of %s")
                                                     : _("A step nearer, in place of %s"),
                               replaced->name);
    else
        g_string_append(text, suggestion->completes ? _("Completes it") : _("A step nearer"));
    return g_string_free(text, FALSE);
}

static GtkWidget *row_new(const MusterForce *force, const MusterSuggestion *suggestion, guint position)
{
    g_autofree char *name =
        g_strstrip(g_strjoin(" ", suggestion->entry->chassis, suggestion->entry->model, NULL));
    g_autofree char *facts = describe(force, suggestion);
    AdwActionRow *row = muster_text_row_new(name, facts);
    GtkWidget *button =
        gtk_button_new_with_label(suggestion->replaces == MUSTER_NO_UNIT ? _("Add") : _("Swap In"));
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", position);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "suggestions.follow");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
    gtk_widget_set_focusable(GTK_WIDGET(row), FALSE);
    adw_action_row_add_suffix(row, button);
    return GTK_WIDGET(row);
}

static void refresh(gpointer widget)
{
    MusterSuggestionList *self = widget;
    muster_list_box_clear(self->list);
    g_clear_pointer(&self->suggestions, g_array_unref);
    gtk_widget_set_visible(GTK_WIDGET(self), self->lineup != NULL);
    if (!self->lineup)
        return;
    self->suggestions =
        muster_lineup_suggest(self->lineup, self->formation, muster_session_get_event(self->session),
                              gtk_editable_get_text(self->search), MOST_SHOWN);
    for (guint i = 0; i < self->suggestions->len; i++)
        gtk_list_box_append(self->list, row_new(muster_session_get_force(self->session),
                                                &g_array_index(self->suggestions, MusterSuggestion, i), i));
}

void muster_suggestion_list_show(MusterSuggestionList *self, MusterSession *session,
                                 const MusterLineup *lineup, const MusterFormation *formation)
{
    self->session = session;
    self->lineup = lineup;
    self->formation = formation;
    refresh(self);
}

static void searched_cb(MusterSuggestionList *self)
{
    if (self->session)
        muster_session_when_free(self->session, self, refresh);
}

/* The entry takes Escape for itself. */
static void stopped_cb(MusterSuggestionList *self)
{
    if (*gtk_editable_get_text(self->search))
        gtk_editable_set_text(self->search, "");
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "window.close", NULL);
}

typedef struct {
    MusterSuggestion suggestion;
    MusterSkills skills;
} Choice;

/* Its number is the lance. The dialog's own lineup may be gone before the work ends. */
static gboolean follow(MusterWork *work)
{
    const Choice *choice = work->data;
    g_autoptr(MusterLineup) lineup = muster_lineup_new(work->force, work->number);
    return muster_lineup_follow(lineup, &choice->suggestion, choice->skills, &work->error);
}

static void followed(MusterWork *work)
{
    MusterSuggestionList *self = work->owner;
    if (!gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    gtk_editable_set_text(self->search, "");
    g_signal_emit(self, followed_signal, 0);
}

static void follow_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    MusterSuggestionList *self = MUSTER_SUGGESTION_LIST(widget);
    guint position = g_variant_get_uint32(parameter);
    /* Work under way is about to replace the suggestions. */
    if (!self->suggestions || position >= self->suggestions->len || muster_session_is_working(self->session))
        return;
    const MusterLance *lance = muster_lineup_unit(self->lineup, 0)->lance;
    Choice choice = {g_array_index(self->suggestions, MusterSuggestion, position),
                     muster_session_get_default_skills(self->session)};
    muster_session_work(self->session,
                        &(MusterWork){follow, followed, _("Could Not Add the Unit"), .whole_list = TRUE,
                                      .owner = self, .number = lance ? lance->id : MUSTER_NO_LANCE,
                                      .data = g_memdup2(&choice, sizeof choice), .free_data = g_free});
}

static void muster_suggestion_list_finalize(GObject *object)
{
    g_clear_pointer(&MUSTER_SUGGESTION_LIST(object)->suggestions, g_array_unref);
    G_OBJECT_CLASS(muster_suggestion_list_parent_class)->finalize(object);
}

static void muster_suggestion_list_class_init(MusterSuggestionListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_suggestion_list_finalize;
    followed_signal = muster_signal_new(class, "followed", G_TYPE_NONE);
    gtk_widget_class_install_action(widget_class, "suggestions.follow", "u", follow_action);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/dialogs/formations/suggestion-list.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterSuggestionList, search);
    gtk_widget_class_bind_template_child(widget_class, MusterSuggestionList, list);
    gtk_widget_class_bind_template_callback(widget_class, searched_cb);
    gtk_widget_class_bind_template_callback(widget_class, stopped_cb);
}

static void muster_suggestion_list_init(MusterSuggestionList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_focus_step_with_arrows(self->list);
}
