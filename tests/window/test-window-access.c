/* What a screen reader and a keyboard need, at every stop of the tour. */
#include "config.h"

#include "support/window/spoken.h"
#include "support/window/tour.h"

#define TEMPLATE_START "<template class=\""
#define COMMAND_KEYS (GDK_CONTROL_MASK | GDK_ALT_MASK)

/* What the tour has met so far: types, the keys that they bind, and those in the shortcuts window. */
static GHashTable *seen_types, *bound_keys, *listed_keys;

static void fail(const char *fault, const char *subject)
{
    g_test_message("%s %s", fault, subject);
    g_test_fail();
}

static gboolean is_inside(GtkWidget *widget, GType type)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    return parent && gtk_widget_get_ancestor(parent, type);
}

static gboolean is_in_focusable(GtkWidget *widget)
{
    while ((widget = gtk_widget_get_parent(widget)) && !GTK_IS_SCROLLED_WINDOW(widget))
        if (gtk_widget_get_focusable(widget) || GTK_IS_EDITABLE(widget))
            return TRUE;
    return FALSE;
}

static gboolean takes_focus(GtkWidget *widget)
{
    gboolean takes = gtk_widget_get_focusable(widget);
    for (; takes && widget; widget = gtk_widget_get_parent(widget))
        takes = gtk_widget_get_can_focus(widget);
    return takes;
}

/* These are libadwaita's from end to end. */
static gboolean is_ready_made(GtkWidget *widget)
{
    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "AdwGizmo"))
        return TRUE;
    for (; widget; widget = gtk_widget_get_parent(widget))
        if (g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "AdwAbout") ||
            g_str_equal(G_OBJECT_TYPE_NAME(widget), "AdwToastWidget"))
            return TRUE;
    return FALSE;
}

static gboolean needs_name(GtkWidget *widget)
{
    GtkAccessibleRole role = gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget));
    if (role == GTK_ACCESSIBLE_ROLE_PRESENTATION || role == GTK_ACCESSIBLE_ROLE_NONE)
        return FALSE;
    /* An icon in a control or row is part of that, and a status page's repeats its title. */
    if (GTK_IS_IMAGE(widget))
        return !is_in_focusable(widget) && !is_inside(widget, ADW_TYPE_STATUS_PAGE);
    /* These pass the focus on. */
    if (GTK_IS_SCROLLED_WINDOW(widget) || GTK_IS_LIST_BOX(widget) || GTK_IS_LIST_VIEW(widget) ||
        GTK_IS_TEXT(widget) || ADW_IS_EXPANDER_ROW(widget))
        return FALSE;
    return takes_focus(widget) || GTK_IS_EDITABLE(widget) || GTK_IS_DROP_DOWN(widget) ||
           GTK_IS_DRAWING_AREA(widget) || GTK_IS_LEVEL_BAR(widget) || GTK_IS_PROGRESS_BAR(widget) ||
           role == GTK_ACCESSIBLE_ROLE_IMG;
}

static gboolean has_text(GtkWidget *widget, gconstpointer data)
{
    return GTK_IS_LABEL(widget) || GTK_IS_INSCRIPTION(widget);
}

static gboolean lacks_tooltip(GtkWidget *widget)
{
    if (!GTK_IS_BUTTON(widget) || test_find(widget, has_text, NULL) ||
        is_inside(widget, GTK_TYPE_SPIN_BUTTON) || is_inside(widget, GTK_TYPE_WINDOW_CONTROLS))
        return FALSE;
    return !gtk_widget_get_tooltip_text(widget) &&
           !gtk_widget_get_tooltip_text(gtk_widget_get_parent(widget));
}

static gboolean is_command_key(GtkShortcutTrigger *trigger)
{
    if (!GTK_IS_KEYVAL_TRIGGER(trigger))
        return FALSE;
    guint key = gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger));
    return gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger)) & COMMAND_KEYS ||
           (key >= GDK_KEY_F1 && key <= GDK_KEY_F12);
}

/* The toolkit's own keys send signals. */
static void note_keys(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) keys = g_list_model_get_item(controllers, i);
        guint count = GTK_IS_SHORTCUT_CONTROLLER(keys) ? g_list_model_get_n_items(G_LIST_MODEL(keys)) : 0;
        for (guint position = 0; position < count; position++) {
            g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(G_LIST_MODEL(keys), position);
            GtkShortcutTrigger *trigger = gtk_shortcut_get_trigger(shortcut);
            if (is_command_key(trigger) && !GTK_IS_SIGNAL_ACTION(gtk_shortcut_get_action(shortcut)))
                g_hash_table_add(bound_keys,
                                 gtk_shortcut_trigger_to_label(trigger, gdk_display_get_default()));
        }
    }
}

static void check_names(const char *stop, GtkWidget *surface)
{
    g_autoptr(GPtrArray) widgets = test_list_widgets(surface);
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        g_autofree char *name = test_spoken_name(widget);
        g_hash_table_add(seen_types, (gpointer)G_OBJECT_TYPE_NAME(widget));
        if (g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Muster"))
            note_keys(widget);
        if (gtk_widget_has_css_class(widget, "keycap"))
            g_hash_table_add(listed_keys, g_strdup(name));
        if (is_ready_made(widget))
            continue;
        if (needs_name(widget) && (!*name || strchr(name, '_')))
            test_tour_fault(stop, widget, "has no proper name");
        if (lacks_tooltip(widget))
            test_tour_fault(stop, widget, "has an icon and no tooltip");
    }
}

static void assert_templates_seen(const char *folder)
{
    g_auto(GStrv) names = g_resources_enumerate_children(folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strconcat(folder, *name, NULL);
        if (g_str_has_suffix(path, "/"))
            assert_templates_seen(path);
        if (!g_str_has_suffix(path, ".ui"))
            continue;
        g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
        const char *start = strstr(g_bytes_get_data(bytes, NULL), TEMPLATE_START);
        g_autofree char *type =
            start ? g_strdelimit(g_strdup(start + strlen(TEMPLATE_START)), "\"", '\0') : NULL;
        if (type && !g_hash_table_contains(seen_types, type))
            fail("the tour never shows", path);
    }
}

static void assert_listed(gpointer keys, gpointer value, gpointer data)
{
    if (!g_hash_table_contains(listed_keys, keys))
        fail("the shortcuts window leaves out", keys);
}

static void test_everything_is_named(void)
{
    seen_types = g_hash_table_new(g_str_hash, g_str_equal);
    bound_keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    listed_keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    test_tour(1024, 600, check_names);
    assert_templates_seen(MUSTER_RESOURCES "/");
    g_assert_true(g_hash_table_contains(bound_keys, "Ctrl+S"));
    g_hash_table_remove(bound_keys, "Shift+Ctrl+M"); /* newer libadwaita's own, for developers */
    g_hash_table_foreach(bound_keys, assert_listed, NULL);
    g_hash_table_unref(seen_types);
    g_hash_table_unref(bound_keys);
    g_hash_table_unref(listed_keys);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/access/everything-is-named", test_everything_is_named);
    return g_test_run();
}
