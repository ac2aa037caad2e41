#include "support/window/bus.h"

void test_bus_activate(MusterWindow *window, const char *name)
{
    GApplication *application = G_APPLICATION(test_application());
    GDBusConnection *bus = g_application_get_dbus_connection(application);
    const char *self = g_dbus_connection_get_unique_name(bus);
    g_autofree char *path = g_strdup_printf("%s/window/%u", g_application_get_dbus_object_path(application),
                                            gtk_application_window_get_id(GTK_APPLICATION_WINDOW(window)));
    g_dbus_connection_call(bus, self, path, "org.gtk.Actions", "Activate",
                           g_variant_new("(sava{sv})", name, NULL, NULL), NULL, G_DBUS_CALL_FLAGS_NONE, -1,
                           NULL, NULL, NULL);
    /* The bus keeps the order, and GDBus answers a ping from its own thread. */
    g_autoptr(GVariant) answer =
        g_dbus_connection_call_sync(bus, self, "/", "org.freedesktop.DBus.Peer", "Ping", NULL, NULL,
                                    G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
    g_assert_nonnull(answer);
}
