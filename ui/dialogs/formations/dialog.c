#include "config.h"

#include "dialogs/formations/dialog.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/rows.h"
#include "common/signals.h"
#include "dialogs/formations/suggestion-list.h"
#include "widgets/tab-stop.h"

#include <glib/gi18n-lib.h>

struct _MusterFormationsDialog {
    AdwWindow parent_instance;

    MusterTabStop *choice_stop;
    AdwWindowTitle *title;
    GtkStack *stack;
    AdwStatusPage *status;
    GtkWidget *editor;
    GtkListBox *choices, *requirements;
    GtkLabel *name, *verdict, *note;
    MusterSuggestionList *suggestions;

    MusterSession *session;
    int lance;
    MusterLineup *lineup;
    GArray *verdicts; /* one for each row of the choices; NULL while there are none */
    const MusterFormation *chosen;
    int edits;
};

G_DEFINE_FINAL_TYPE(MusterFormationsDialog, muster_formations_dialog, ADW_TYPE_WINDOW)

static const MusterVerdict *verdict_of(MusterFormationsDialog *self, GtkListBoxRow *row)
{
    return &g_array_index(self->verdicts, MusterVerdict, gtk_list_box_row_get_index(row));
}

static GtkWidget *mark_new(gboolean met, const char *css_class)
{
    GtkWidget *mark = gtk_image_new_from_icon_name(met ? "emblem-ok-symbolic" : "dialog-warning-symbolic");
    gtk_widget_add_css_class(mark, css_class);
    muster_name(mark, met ? _("Met") : _("Not met"));
    return mark;
}

/* Of what every unit must meet, those that fail it; otherwise those that count. NULL for none. */
static char *dup_units_concerned(MusterFormationsDialog *self, const MusterVerdict *verdict, int position,
                                 MusterRequirementKind kind)
{
    gboolean of_all = kind == MUSTER_REQUIRE_TYPE || kind == MUSTER_REQUIRE_EVERY;
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < verdict->count; i++) {
        if ((verdict->members[i].meets >> position & 1) != of_all)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   muster_lineup_unit(self->lineup, i)->name);
    }
    if (names->len == 0)
        return NULL;
    return of_all ? g_strdup_printf(_("Not %s"), names->str) : g_strdup(names->str);
}

static void append_requirement(MusterFormationsDialog *self, const MusterVerdict *verdict, int position)
{
    MusterRequirement standing = muster_formation_requirement(verdict->formation, position, verdict->members,
                                                              verdict->count, verdict->size);
    if (standing.need == 0)
        return;
    g_autofree char *title = muster_formation_dup_requirement(verdict->formation, position);
    g_autofree char *units = dup_units_concerned(self, verdict, position, standing.kind);
    g_autofree char *tally = g_strdup_printf(_("%d of %d"), standing.have, standing.need);
    AdwActionRow *row = muster_text_row_new(title, units);
    gboolean reached = standing.have >= standing.need;
    const char *short_class = standing.met || verdict->met ? "dim-label" : "warning";
    adw_action_row_add_prefix(row, mark_new(reached, reached ? "success" : short_class));
    adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_LABEL, "label", tally, "css-classes",
                                                (const char *[]){"numeric", "dim-label", NULL}, NULL));
    gtk_list_box_append(self->requirements, GTK_WIDGET(row));
}

static void show_sentences(MusterFormationsDialog *self, const MusterVerdict *verdict)
{
    const MusterFormationInfo *info = muster_formation_info(verdict->formation);
    g_autofree char *lack =
        muster_formation_dup_lack(verdict->formation, verdict->members, verdict->count, verdict->size);
    g_autofree char *needs = lack ? g_strdup_printf(_("Needs %s."), lack) : NULL;
    const char *met = verdict->by_ideal_role ? _("Met, since every unit has the ideal role.")
                                             : _("Every requirement is met.");
    g_autoptr(GString) note = g_string_new(NULL);
    if (info->ideal_role)
        g_string_printf(note, _("The ideal role is %s: if all have it, only their type matters."),
                        muster_role_label(info->ideal_role));
    if (info->faction) {
        g_string_append(note, note->len ? " " : "");
        g_string_append_printf(note, _("Only for the faction %s."), info->faction);
    }
    muster_label_show(self->name, muster_formation_label(verdict->formation));
    muster_label_show(self->verdict, needs ? needs : met);
    muster_widget_set_css_class(self->verdict, "success", verdict->met);
    muster_label_show(self->note, note->str);
}

static void chosen_cb(MusterFormationsDialog *self, GtkListBoxRow *row)
{
    if (!row || !self->verdicts)
        return;
    const MusterVerdict *verdict = verdict_of(self, row);
    self->chosen = verdict->formation;
    show_sentences(self, verdict);
    muster_list_box_clear(self->requirements);
    for (int i = 0; i < muster_formation_info(self->chosen)->requirement_count; i++)
        append_requirement(self, verdict, i);
    muster_suggestion_list_show(self->suggestions, self->session, verdict->met ? NULL : self->lineup,
                                self->chosen);
}

static void update_header(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
    MusterFormationsDialog *self = data;
    gboolean met = self->verdicts && verdict_of(self, row)->met;
    if (!self->verdicts || (before && verdict_of(self, before)->met == met)) {
        gtk_list_box_row_set_header(row, NULL);
        return;
    }
    gtk_list_box_row_set_header(
        row, g_object_new(GTK_TYPE_LABEL, "label", met ? _("Met") : _("Not Met, Nearest First"), "xalign",
                          0.0, "css-classes",
                          (const char *[]){"caption-heading", "dim-label", "formation-heading", NULL}, NULL));
}

static GtkWidget *choice_new(const MusterVerdict *verdict)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", muster_formation_label(verdict->formation),
                                     "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL));
    if (verdict->met)
        gtk_box_append(box, mark_new(TRUE, "success"));
    return GTK_WIDGET(box);
}

static void list_choices(MusterFormationsDialog *self)
{
    int chosen = 0;
    self->verdicts = muster_lineup_judge_all(self->lineup);
    for (guint i = 0; i < self->verdicts->len; i++) {
        const MusterVerdict *verdict = &g_array_index(self->verdicts, MusterVerdict, i);
        g_autofree char *name = g_strdup_printf("%s, %s", muster_formation_label(verdict->formation),
                                                verdict->met ? _("Met") : _("Not met"));
        GtkWidget *choice = choice_new(verdict);
        gtk_list_box_append(self->choices, choice);
        muster_name(gtk_widget_get_parent(choice), name);
        if (verdict->formation == self->chosen)
            chosen = (int)i;
    }
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->choices, chosen);
    gtk_list_box_select_row(self->choices, row);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(row));
}

static gboolean focus_choice(gpointer choices)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(choices);
    return row && gtk_widget_grab_focus(GTK_WIDGET(row));
}

static void forget_lineup(MusterFormationsDialog *self)
{
    g_clear_pointer(&self->verdicts, g_array_unref);
    muster_suggestion_list_show(self->suggestions, NULL, NULL, NULL);
    g_clear_pointer(&self->lineup, muster_lineup_free);
}

static void refresh(MusterFormationsDialog *self)
{
    MusterForce *force = muster_session_get_force(self->session);
    const MusterLance *lance = muster_force_find_lance(force, self->lance);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    forget_lineup(self);
    muster_list_box_clear(self->choices);
    self->lineup = muster_lineup_new(force, self->lance);
    gtk_stack_set_visible_child(self->stack, self->lineup ? self->editor : GTK_WIDGET(self->status));
    if (!self->lineup) {
        adw_window_title_set_subtitle(self->title, "");
        return;
    }
    int count = muster_lineup_count(self->lineup), value = 0;
    for (int i = 0; i < count; i++)
        value += muster_lineup_unit(self->lineup, i)->value.bv;
    g_autofree char *subtitle =
        g_strdup_printf(ngettext("%s · %d unit · %'d BV", "%s · %d units · %'d BV", count),
                        lance ? lance->name : _("Not in a Lance"), count, value);
    adw_window_title_set_subtitle(self->title, subtitle);
    list_choices(self);
}

static void count_edits(MusterFormationsDialog *self, int more)
{
    self->edits += more;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "formations.undo", self->edits > 0);
}

static void followed_cb(MusterFormationsDialog *self)
{
    count_edits(self, 1);
}

static void undo_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    MusterFormationsDialog *self = MUSTER_FORMATIONS_DIALOG(widget);
    count_edits(self, -1);
    muster_session_undo(self->session);
}

void muster_formations_dialog_show_lance(MusterSession *session, GtkWidget *window, int lance)
{
    MusterFormationsDialog *self = g_object_new(MUSTER_TYPE_FORMATIONS_DIALOG, "transient-for", window, NULL);
    self->session = g_object_ref(session);
    self->lance = lance;
    muster_listen(session, "list-changed", G_CALLBACK(refresh), self);
    muster_listen(session, "units-changed", G_CALLBACK(refresh), self);
    refresh(self);
    gtk_window_present(GTK_WINDOW(self));
}

void muster_formations_dialog_show(MusterSession *session, GtkWidget *window)
{
    const MusterUnit *unit = muster_session_get_current(session);
    muster_formations_dialog_show_lance(session, window,
                                        unit && unit->lance ? unit->lance->id : MUSTER_NO_LANCE);
}

static void muster_formations_dialog_dispose(GObject *object)
{
    MusterFormationsDialog *self = MUSTER_FORMATIONS_DIALOG(object);
    if (self->session) {
        g_signal_handlers_disconnect_by_data(self->session, self);
        forget_lineup(self);
    }
    g_clear_object(&self->session);
    G_OBJECT_CLASS(muster_formations_dialog_parent_class)->dispose(object);
}

static void muster_formations_dialog_class_init(MusterFormationsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_formations_dialog_dispose;
    gtk_widget_class_install_action(widget_class, "formations.undo", NULL, undo_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "formations.undo", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

    g_type_ensure(MUSTER_TYPE_SUGGESTION_LIST);
    g_type_ensure(MUSTER_TYPE_TAB_STOP);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/dialogs/formations/dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterFormationsDialog, title);
    gtk_widget_class_bind_template_child(widget_class, MusterFormationsDialog, stack);
    gtk_widget_class_bind_template_child(widget_class, MusterFormationsDialog, status);
    gtk_widget_class_bind_template_child(widget_class, MusterFormationsDialog, editor);
    gtk_widget_class_bind_template_child(widget_class, MusterFormationsDialog, choices);
    gtk_widget_class_bind_template_child(widget_class, MusterFormationsDialog, choice_stop);
    gtk_widget_class_bind_template_child(widget_class, MusterFormationsDialog, requirements);
    gtk_widget_class_bind_template_child(widget_class, MusterFormationsDialog, name);
    gtk_widget_class_bind_template_child(widget_class, MusterFormationsDialog, verdict);
    gtk_widget_class_bind_template_child(widget_class, MusterFormationsDialog, note);
    gtk_widget_class_bind_template_child(widget_class, MusterFormationsDialog, suggestions);
    gtk_widget_class_bind_template_callback(widget_class, chosen_cb);
}

static void muster_formations_dialog_init(MusterFormationsDialog *self)
{
    g_autofree char *advice =
        g_strdup_printf(_("A formation has from %d to %d units. Select some, and group them into a lance."),
                        MUSTER_MIN_FORMATION_UNITS, MUSTER_MAX_LINEUP_UNITS);
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_status_page_set_description(self->status, advice);
    muster_tab_stop_set_enter_func(self->choice_stop, focus_choice, self->choices);
    gtk_list_box_set_header_func(self->choices, update_header, self, NULL);
    muster_listen(self->suggestions, "followed", G_CALLBACK(followed_cb), self);
    count_edits(self, 0);
}
