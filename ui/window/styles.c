#include "config.h"

#include "window/window.h"

#define STYLES MUSTER_RESOURCES "/styles/"
#define CONTRAST_STYLE MUSTER_RESOURCES "/window/contrast.css"

static GtkCssProvider *provider_new(const char *path)
{
    GtkCssProvider *provider = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(provider, path);
    return provider;
}

static void follow_contrast(AdwStyleManager *style)
{
    static GtkStyleProvider *provider;
    GdkDisplay *display = gdk_display_get_default();
    if (provider)
        gtk_style_context_remove_provider_for_display(display, provider);
    g_clear_object(&provider);
    if (!adw_style_manager_get_high_contrast(style))
        return;
    provider = GTK_STYLE_PROVIDER(provider_new(CONTRAST_STYLE));
    gtk_style_context_add_provider_for_display(display, provider,
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

void muster_load_styles(void)
{
    g_auto(GStrv) names = g_resources_enumerate_children(STYLES, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strconcat(STYLES, *name, NULL);
        g_autoptr(GtkCssProvider) provider = provider_new(path);
        gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider),
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
    AdwStyleManager *style = adw_style_manager_get_default();
    g_signal_connect(style, "notify::high-contrast", G_CALLBACK(follow_contrast), NULL);
    follow_contrast(style);
}
