#include "common/keys.h"

GtkShortcutController *muster_keys_new(gpointer widget, GtkPropagationPhase phase)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, phase);
    gtk_widget_add_controller(widget, keys);
    return GTK_SHORTCUT_CONTROLLER(keys);
}

static void add(GtkShortcutController *keys, const char *trigger, GtkShortcutAction *action,
                GVariant *argument)
{
    GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), action);
    gtk_shortcut_set_arguments(shortcut, argument);
    gtk_shortcut_controller_add_shortcut(keys, shortcut);
}

void muster_keys_add_action(GtkShortcutController *keys, const char *trigger, const char *action)
{
    add(keys, trigger, gtk_named_action_new(action), NULL);
}

void muster_keys_add_func(GtkShortcutController *keys, const char *trigger, GtkShortcutFunc func,
                          GVariant *argument)
{
    add(keys, trigger, gtk_callback_action_new(func, NULL, NULL), argument);
}

void muster_keys_add_steps(GtkShortcutController *keys, int page, GtkShortcutFunc step, gpointer data)
{
    const struct {
        const char *trigger;
        int rows;
    } steps[] = {{"Up", -1}, {"Down", 1}, {"Page_Up", -page}, {"Page_Down", page}};
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
        add(keys, steps[i].trigger, gtk_callback_action_new(step, data, NULL),
            g_variant_new_int32(steps[i].rows));
}
