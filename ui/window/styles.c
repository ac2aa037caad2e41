#include "config.h"

#include "window/window.h"

#define STYLES MUSTER_RESOURCES "/styles/"

void muster_load_styles(void)
{
    g_auto(GStrv) names = g_resources_enumerate_children(STYLES, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strconcat(STYLES, *name, NULL);
        g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
        gtk_css_provider_load_from_resource(provider, path);
        gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider),
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}
