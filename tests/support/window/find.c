#include "support/window/find.h"

#include "support/window/window.h"

gpointer test_find(gpointer root, TestWidgetMatch match, gconstpointer data)
{
    gpointer found = NULL;
    if (!root) {
        /* Dialogs come last, and are searched first. */
        GListModel *windows = gtk_window_get_toplevels();
        for (guint i = g_list_model_get_n_items(windows); !found && i > 0; i--) {
            g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i - 1);
            found = test_find(window, match, data);
        }
        return found;
    }
    if (!gtk_widget_get_mapped(root))
        return NULL;
    if (match(root, data))
        return root;
    for (GtkWidget *child = gtk_widget_get_first_child(root); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = test_find(child, match, data);
    return found;
}

static gboolean has_type(GtkWidget *widget, gconstpointer type)
{
    return g_type_is_a(G_OBJECT_TYPE(widget), *(const GType *)type);
}

gpointer test_find_type(gpointer root, GType type)
{
    return test_find(root, has_type, &type);
}

gpointer test_await_type(gpointer root, GType type)
{
    gpointer widget = NULL;
    TEST_WAIT_UNTIL((widget = test_find_type(root, type)));
    test_wait_for_frame(widget);
    return widget;
}

static gboolean has_class(GtkWidget *widget, gconstpointer name)
{
    return gtk_widget_has_css_class(widget, name);
}

gpointer test_find_class(gpointer root, const char *css_class)
{
    return test_find(root, has_class, css_class);
}

static gboolean has_name(GtkWidget *widget, gconstpointer name)
{
    return g_str_equal(gtk_widget_get_name(widget), name);
}

gpointer test_find_named(gpointer root, const char *name)
{
    return test_find(root, has_name, name);
}

static gboolean has_id(GtkWidget *widget, gconstpointer id)
{
    return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) == 0;
}

gpointer test_find_id(gpointer root, const char *id)
{
    return test_find(root, has_id, id);
}

static gboolean contains_text(GtkWidget *widget, gconstpointer wanted)
{
    const char *text = GTK_IS_LABEL(widget)         ? gtk_label_get_text(GTK_LABEL(widget))
                       : GTK_IS_INSCRIPTION(widget) ? gtk_inscription_get_text(GTK_INSCRIPTION(widget))
                                                    : NULL;
    return text && strstr(text, wanted);
}

gpointer test_find_text(gpointer root, const char *text)
{
    return test_find(root, contains_text, text);
}

static gboolean is_button_label(GtkWidget *widget, gconstpointer label)
{
    return GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), label) &&
           gtk_widget_is_sensitive(widget) && gtk_widget_get_ancestor(widget, GTK_TYPE_BUTTON);
}

void test_click(const char *label)
{
    GtkWidget *found = NULL;
    TEST_WAIT_UNTIL((found = test_find(NULL, is_button_label, label)));
    g_signal_emit_by_name(gtk_widget_get_ancestor(found, GTK_TYPE_BUTTON), "clicked");
}

gpointer test_find_controller(gpointer widget, GType type)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (g_type_is_a(G_OBJECT_TYPE(controller), type))
            return controller;
    }
    return NULL;
}

void test_answer_prompt(const char *text, const char *button)
{
    GtkWidget *heading = NULL;
    TEST_WAIT_UNTIL((heading = test_find_class(NULL, "response-area")));
    gtk_editable_set_text(test_find_type(gtk_widget_get_parent(heading), GTK_TYPE_ENTRY), text);
    test_click(button);
}

static gboolean is_button_for(GtkWidget *widget, gconstpointer action)
{
    return GTK_IS_BUTTON(widget) &&
           g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)), action) == 0;
}

gpointer test_find_button_for(gpointer root, const char *action)
{
    return test_find(root, is_button_for, action);
}
