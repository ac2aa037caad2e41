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

/* As one sheet, because GTK searches each provider in turn for every widget that it restyles. */
static void add_sheets(void)
{
    g_auto(GStrv) names = g_resources_enumerate_children(STYLES, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GString) imports = g_string_new(NULL);
    for (char **name = names; *name; name++)
        g_string_append_printf(imports, "@import url('resource://" STYLES "%s');", *name);
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_data(provider, imports->str, -1);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void muster_load_styles(void)
{
    add_sheets();
    AdwStyleManager *style = adw_style_manager_get_default();
    g_signal_connect(style, "notify::high-contrast", G_CALLBACK(follow_contrast), NULL);
    follow_contrast(style);
}
