#include "config.h"

#include "dialogs/event/editor.h"

#include "browser/facet-button.h"
#include "common/controls.h"
#include "common/signals.h"
#include "dialogs/event/event-file.h"
#include "dialogs/event/rule-row.h"

#include <glib/gi18n-lib.h>

struct _MusterEventEditor {
    AdwWindow parent_instance;

    AdwWindowTitle *heading;
    GtkLabel *problem;
    GtkEditable *name;
    AdwActionRow *faction_row;
    AdwPreferencesGroup *own_group, *list_group, *design_group, *crew_group;

    MusterSession *session;
    MusterRuleRow *rows[MUSTER_EVENT_RULE_COUNT];
    MusterEvent *shown; /* the rules that the rows last stood for */
    gboolean filling;
};

G_DEFINE_FINAL_TYPE(MusterEventEditor, muster_event_editor, ADW_TYPE_WINDOW)

static void show_state(MusterEventEditor *self)
{
    gboolean sound = self->shown && !gtk_widget_get_visible(GTK_WIDGET(self->problem));
    g_autofree char *state = self->shown ? muster_event_file_dup_state(self->session) : NULL;
    adw_window_title_set_subtitle(self->heading, state ? state : "");
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "event.save",
                                  sound && muster_event_file_is_unsaved(self->session));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "event.save-as", sound);
}

static void set_shown(MusterEventEditor *self, MusterEvent *event)
{
    g_clear_pointer(&self->shown, muster_event_unref);
    self->shown = event ? muster_event_ref(event) : NULL;
}

static void fill(MusterEventEditor *self)
{
    self->filling = TRUE;
    gtk_editable_set_text(self->name, self->shown ? muster_event_name(self->shown) : "");
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++)
        muster_rule_row_set(self->rows[rule], muster_event_get(self->shown, rule));
    muster_label_show(self->problem, NULL);
    self->filling = FALSE;
}

static void event_changed_cb(MusterEventEditor *self)
{
    if (self->shown != muster_session_get_event(self->session)) {
        set_shown(self, muster_session_get_event(self->session));
        fill(self);
    }
    show_state(self);
}

static void edited_cb(gpointer data)
{
    MusterEventEditor *self = data;
    if (self->filling)
        return;
    int values[MUSTER_EVENT_RULE_COUNT];
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++)
        values[rule] = muster_rule_row_get(self->rows[rule]);
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterEvent) original = self->shown ? muster_event_ref(self->shown) : muster_event_new();
    g_autoptr(MusterEvent) event =
        muster_event_edit(original, gtk_editable_get_text(self->name), values, &error);
    g_autofree char *problem = event ? NULL : g_strdup_printf(_("Not applied: %s."), error->message);
    muster_label_show(self->problem, problem);
    if (event) {
        set_shown(self, event);
        muster_session_set_event(self->session, event);
    }
    show_state(self);
}

/* A number that is still being typed counts once the focus leaves it. */
static void finish_typing(MusterEventEditor *self)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
    GtkWidget *number = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
    if (number)
        gtk_spin_button_update(GTK_SPIN_BUTTON(number));
}

static void file_action_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterEventEditor *self = MUSTER_EVENT_EDITOR(widget);
    finish_typing(self);
    if (g_str_equal(action, "event.open"))
        muster_event_file_choose(self->session, widget);
    else if (gtk_widget_get_visible(GTK_WIDGET(self->problem)))
        gtk_widget_error_bell(widget);
    else if (g_str_equal(action, "event.save"))
        muster_event_file_save(self->session, widget);
    else
        muster_event_file_save_as(self->session, widget);
}

static gboolean muster_event_editor_close_request(GtkWindow *window)
{
    finish_typing(MUSTER_EVENT_EDITOR(window));
    return GTK_WINDOW_CLASS(muster_event_editor_parent_class)->close_request(window);
}

static void muster_event_editor_dispose(GObject *object)
{
    /* Rows report changes as they are taken apart. */
    MUSTER_EVENT_EDITOR(object)->filling = TRUE;
    G_OBJECT_CLASS(muster_event_editor_parent_class)->dispose(object);
}

static void muster_event_editor_finalize(GObject *object)
{
    MusterEventEditor *self = MUSTER_EVENT_EDITOR(object);
    set_shown(self, NULL);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(muster_event_editor_parent_class)->finalize(object);
}

static void muster_event_editor_class_init(MusterEventEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_event_editor_dispose;
    G_OBJECT_CLASS(class)->finalize = muster_event_editor_finalize;
    GTK_WINDOW_CLASS(class)->close_request = muster_event_editor_close_request;
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/dialogs/event/editor.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterEventEditor, heading);
    gtk_widget_class_bind_template_child(widget_class, MusterEventEditor, problem);
    gtk_widget_class_bind_template_child(widget_class, MusterEventEditor, name);
    gtk_widget_class_bind_template_child(widget_class, MusterEventEditor, faction_row);
    gtk_widget_class_bind_template_child(widget_class, MusterEventEditor, own_group);
    gtk_widget_class_bind_template_child(widget_class, MusterEventEditor, list_group);
    gtk_widget_class_bind_template_child(widget_class, MusterEventEditor, design_group);
    gtk_widget_class_bind_template_child(widget_class, MusterEventEditor, crew_group);
    gtk_widget_class_bind_template_callback(widget_class, edited_cb);

    gtk_widget_class_install_action(widget_class, "event.open", NULL, file_action_cb);
    gtk_widget_class_install_action(widget_class, "event.save", NULL, file_action_cb);
    gtk_widget_class_install_action(widget_class, "event.save-as", NULL, file_action_cb);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "event.open", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "event.save", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                        "event.save-as", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void muster_event_editor_init(MusterEventEditor *self)
{
    self->filling = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
    AdwPreferencesGroup *group = self->list_group;
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++) {
        if (rule == MUSTER_EVENT_TYPES)
            group = self->design_group;
        else if (rule == MUSTER_EVENT_BEST_SKILL)
            group = self->crew_group;
        self->rows[rule] = muster_rule_row_new(rule, edited_cb, self);
        adw_preferences_group_add(group, muster_rule_row_widget(self->rows[rule]));
    }
    self->filling = FALSE;
}

/* Each player brings their own, so an event's file has none. But it is chosen along with the rules. */
static void offer_faction(MusterEventEditor *self)
{
    g_autoptr(MusterBrowser) browser = muster_browser_new(self->session);
    GtkWidget *button = muster_facet_button_new(browser, muster_field_find("faction", NULL));
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(self->faction_row, button);
    adw_action_row_set_activatable_widget(self->faction_row, button);
    gtk_widget_set_visible(GTK_WIDGET(self->own_group), TRUE);
    muster_browser_heed_list(browser);
    muster_listen(self->session, "event-changed", G_CALLBACK(muster_browser_refresh), browser);
    muster_browser_refresh(browser);
}

void muster_event_editor_show(MusterSession *session, GtkWidget *parent)
{
    MusterEventEditor *self =
        g_object_new(MUSTER_TYPE_EVENT_EDITOR, "transient-for", gtk_widget_get_root(parent), NULL);
    self->session = g_object_ref(session);
    muster_listen(session, "event-changed", G_CALLBACK(event_changed_cb), self);
    event_changed_cb(self);
    if (muster_event_file_has_list(session))
        offer_faction(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    gtk_window_present(GTK_WINDOW(self));
}
