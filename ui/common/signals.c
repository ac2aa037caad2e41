#include "common/signals.h"

guint muster_signal_new(gpointer class, const char *name, GType argument)
{
    return g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        argument != G_TYPE_NONE, argument);
}

void muster_listen(gpointer source, const char *signal, GCallback callback, gpointer listener)
{
    g_signal_connect_object(source, signal, callback, listener, G_CONNECT_SWAPPED);
}

void muster_signal_hook(GType type, const char *signal, GSignalEmissionHook hook, gpointer data)
{
    g_type_class_ref(type); /* which makes its signals */
    g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, hook, data, NULL);
}
