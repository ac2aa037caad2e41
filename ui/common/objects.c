#include "common/objects.h"

#include "common/typed-number.h"

#define LEAST_ROW_CHARACTERS 10

guint muster_signal_new(gpointer class, const char *name, GType argument)
{
    return g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        argument != G_TYPE_NONE, argument);
}

void muster_listen(gpointer source, const char *signal, GCallback callback, gpointer listener)
{
    g_signal_connect_object(source, signal, callback, listener, G_CONNECT_SWAPPED);
}

void muster_widget_set_css_class(gpointer widget, const char *name, gboolean present)
{
    if (gtk_widget_has_css_class(widget, name) == !!present)
        return;
    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

void muster_label_show(GtkLabel *label, const char *text)
{
    gtk_label_set_label(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

void muster_ignore_scrolling(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
    }
}

static void number_typed_cb(GtkSpinButton *button)
{
    GtkAdjustment *range = gtk_spin_button_get_adjustment(button);
    gint64 typed = 0;
    if (g_ascii_string_to_signed(gtk_editable_get_text(GTK_EDITABLE(button)), 10,
                                 (gint64)gtk_adjustment_get_lower(range),
                                 (gint64)gtk_adjustment_get_upper(range), &typed, NULL))
        gtk_adjustment_set_value(range, (double)typed);
}

static void number_entered_cb(GtkSpinButton *button)
{
    gtk_spin_button_update(button);
    gtk_widget_activate_default(GTK_WIDGET(button));
}

void muster_spin_button_make_eager(GtkSpinButton *button)
{
    muster_spin_button_accept_grouping(button);
    g_signal_connect(button, "changed", G_CALLBACK(number_typed_cb), NULL);
    muster_listen(gtk_editable_get_delegate(GTK_EDITABLE(button)), "activate", G_CALLBACK(number_entered_cb),
                  button);
}

/* To find its least width, a label with none is laid out a letter to a line, which is most of a row's cost.
 */
static void give_least_width(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        gtk_label_set_width_chars(GTK_LABEL(widget), LEAST_ROW_CHARACTERS);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        give_least_width(child);
}

AdwActionRow *muster_text_row_new(const char *title, const char *subtitle)
{
    /* Given together, the texts would be parsed before the row knew not to. */
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    give_least_width(GTK_WIDGET(row));
    g_object_set(row, "title", title, "subtitle", subtitle, NULL);
    return row;
}

/* With "title-lines" the labels would still wrap, and GTK 4.8 then mismeasures a text of one letter. */
static void ellipsize_labels(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        g_object_set(widget, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        ellipsize_labels(child);
}

void muster_row_keep_to_one_line(AdwActionRow *row)
{
    ellipsize_labels(GTK_WIDGET(row));
}

void muster_list_box_clear(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

void muster_menu_append(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GString) escaped = g_string_new(label);
    g_string_replace(escaped, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(escaped->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}
