#include "config.h"

#include "dialogs/event/picker.h"

#include "common/controls.h"
#include "dialogs/event/editor.h"
#include "dialogs/event/event-file.h"

#include <glib/gi18n-lib.h>

struct _MusterEventPicker {
    GtkBox parent_instance;

    GtkLabel *title, *state, *summary;
    GtkButton *edit_button;
    GtkWidget *remove_button;

    MusterSession *session;
};

G_DEFINE_FINAL_TYPE(MusterEventPicker, muster_event_picker, GTK_TYPE_BOX)

static void refresh(gpointer widget)
{
    MusterEventPicker *self = widget;
    const MusterEvent *event = muster_session_get_event(self->session);
    g_autofree char *summary = event ? muster_event_dup_summary(event)
                                     : g_strdup(_("Hold lists to a value cap, an era or skill limits"));
    g_autofree char *state = event ? muster_event_file_dup_state(self->session) : NULL;
    muster_label_show(self->title, event ? muster_event_title(event) : _("No event rules"));
    muster_label_show(self->state, state);
    muster_label_show(self->summary, summary);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->summary), event ? summary : NULL);
    gtk_button_set_label(self->edit_button, event ? _("_Edit…") : _("_New…"));
    gtk_widget_set_visible(self->remove_button, event != NULL);
}

static void action_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterSession *session = MUSTER_EVENT_PICKER(widget)->session;
    if (g_str_equal(action, "event.edit"))
        muster_event_editor_show(session, widget);
    else if (g_str_equal(action, "event.open"))
        muster_event_file_choose(session, widget);
    else
        muster_event_file_remove(session, widget);
}

static void muster_event_picker_finalize(GObject *object)
{
    g_object_unref(MUSTER_EVENT_PICKER(object)->session);
    G_OBJECT_CLASS(muster_event_picker_parent_class)->finalize(object);
}

static void muster_event_picker_class_init(MusterEventPickerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_event_picker_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/dialogs/event/picker.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterEventPicker, title);
    gtk_widget_class_bind_template_child(widget_class, MusterEventPicker, state);
    gtk_widget_class_bind_template_child(widget_class, MusterEventPicker, summary);
    gtk_widget_class_bind_template_child(widget_class, MusterEventPicker, edit_button);
    gtk_widget_class_bind_template_child(widget_class, MusterEventPicker, remove_button);
    gtk_widget_class_install_action(widget_class, "event.edit", NULL, action_cb);
    gtk_widget_class_install_action(widget_class, "event.open", NULL, action_cb);
    gtk_widget_class_install_action(widget_class, "event.remove", NULL, action_cb);
}

static void muster_event_picker_init(MusterEventPicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *muster_event_picker_new(MusterSession *session)
{
    MusterEventPicker *self = g_object_new(MUSTER_TYPE_EVENT_PICKER, NULL);
    self->session = g_object_ref(session);
    muster_session_follow(session, GTK_WIDGET(self), MUSTER_FOLLOW_EVENT, refresh);
    return GTK_WIDGET(self);
}
