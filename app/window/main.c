#include "config.h"

#include "application.h"

#include <glib-unix.h>
#include <glib/gi18n-lib.h>
#include <locale.h>
#include <muster/settings.h>
#include <muster/translations.h>

static gboolean stop_cb(gpointer application)
{
    g_application_quit(application);
    return G_SOURCE_CONTINUE;
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    muster_translations_bind();
    textdomain(GETTEXT_PACKAGE);
    g_set_application_name("Muster");

    g_autoptr(GError) error = NULL;
    g_autoptr(GSettings) settings = muster_settings_new(&error);
    if (!settings) {
        g_printerr("muster: %s\n", error->message);
        return EXIT_FAILURE;
    }
    g_autoptr(MusterApplication) application = muster_application_new(settings);
    g_unix_signal_add(SIGTERM, stop_cb, application);
    g_unix_signal_add(SIGINT, stop_cb, application);
    g_unix_signal_add(SIGHUP, stop_cb, application);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
