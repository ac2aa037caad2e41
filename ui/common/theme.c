#include "common/theme.h"

#include "common/signals.h"

#define USUAL_DPI (96 * 1024)

const MusterPalette *muster_theme_palette(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    gboolean dark = adw_style_manager_get_dark(style);
    if (adw_style_manager_get_high_contrast(style))
        return muster_palette(dark ? MUSTER_PALETTE_CONTRAST_DARK : MUSTER_PALETTE_CONTRAST_LIGHT);
    return muster_palette(dark ? MUSTER_PALETTE_DARK : MUSTER_PALETTE_LIGHT);
}

void muster_theme_follow(GtkWidget *widget)
{
    muster_listen(adw_style_manager_get_default(), "notify", G_CALLBACK(gtk_widget_queue_draw), widget);
}

double muster_theme_text_scale(void)
{
    int dpi = 0;
    g_object_get(gtk_settings_get_default(), "gtk-xft-dpi", &dpi, NULL);
    return MAX(1, (double)dpi / USUAL_DPI);
}
