/* Every stop of the tour fits a small screen. */
#include "support/window/tour.h"

#define SCREEN_WIDTH 1024
#define SCREEN_HEIGHT 600
#define HALF_A_LAPTOP 683
#define HEADER_HEIGHT 47
#define USUAL_DPI (96 * 1024)
#define FONT "Cantarell"

static int widest;

/* A menu scrolls if it must, but the window's two should not have to. */
static gboolean is_command_menu(GtkWidget *surface)
{
    const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(gtk_widget_get_parent(surface)));
    return g_strcmp0(id, "menu_button") == 0;
}

static gboolean is_cut_command(GtkWidget *widget, gconstpointer data)
{
    GtkWidget *button = GTK_IS_LABEL(widget) ? gtk_widget_get_parent(widget) : NULL;
    return GTK_IS_BUTTON(button) && gtk_actionable_get_action_name(GTK_ACTIONABLE(button)) &&
           !gtk_widget_has_css_class(button, "formation-badge") &&
           pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget)));
}

/* With no tooltip to make up for it. */
static gboolean is_cut_heading_or_choice(GtkWidget *widget, gconstpointer data)
{
    return GTK_IS_LABEL(widget) && pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget))) &&
           !gtk_widget_get_has_tooltip(widget) &&
           (gtk_widget_has_css_class(widget, "heading") ||
            gtk_widget_get_ancestor(widget, GTK_TYPE_CHECK_BUTTON));
}

static void check_size(const char *stop, GtkWidget *surface)
{
    int width = 0, height = 0, natural_height = 0;
    gtk_widget_measure(surface, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    gtk_widget_measure(surface, GTK_ORIENTATION_VERTICAL, MAX(width, gtk_widget_get_allocated_width(surface)),
                       &height, &natural_height, NULL, NULL);
    if (GTK_IS_POPOVER(surface) && is_command_menu(surface))
        height = natural_height + HEADER_HEIGHT;

    g_autofree char *fault = g_strdup_printf("needs %d by %d", width, height);
    if (width > (MUSTER_IS_WINDOW(surface) ? widest : SCREEN_WIDTH) || height > SCREEN_HEIGHT)
        test_tour_fault(stop, surface, fault);

    GtkWidget *cut = test_find(surface, is_cut_command, NULL);
    if (!cut)
        cut = test_find(surface, is_cut_heading_or_choice, NULL);
    if (cut)
        test_tour_fault(stop, cut, "is cut short");
}

static gboolean has_font(void)
{
    return pango_font_map_get_family(pango_cairo_font_map_get_default(), FONT) != NULL;
}

static void tour(int width, double text_scale)
{
    test_application();
    if (!has_font()) {
        g_test_skip("GNOME's font is absent: install fonts-cantarell");
        return;
    }
    g_object_set(gtk_settings_get_default(), "gtk-font-name", FONT " 11", "gtk-xft-dpi",
                 (int)(USUAL_DPI * text_scale), NULL);
    /* At the usual size of text, a wide window can be tiled in one step. */
    widest = text_scale > 1 ? width : HALF_A_LAPTOP;
    test_tour(width, SCREEN_HEIGHT, check_size);
}

static void test_small_screen(void)
{
    tour(SCREEN_WIDTH, 1);
}

static void test_large_text(void)
{
    tour(SCREEN_WIDTH, 1.25);
}

static void test_half_a_screen(void)
{
    tour(HALF_A_LAPTOP, 1);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/sizes/small-screen", test_small_screen);
    g_test_add_func("/sizes/large-text", test_large_text);
    g_test_add_func("/sizes/half-a-screen", test_half_a_screen);
    return g_test_run();
}
