/* Real clicks, where the toolkit alone would not do what a player expects. */
#include "support/window/crew-pages.h"
#include "support/window/keyboard.h"
#include "support/window/xdotool.h"

#define CORNCRAKE TEST_ENTITY("Corncrake", "CRK-7B")

static void click_on(gpointer widget)
{
    test_wait_for_frame(widget);
    test_click_at(widget, gtk_widget_get_width(widget) / 2, gtk_widget_get_height(widget) / 2);
    test_xdotool("mousemove 9999 9999");
    test_wait_for_frame(widget);
}

static void test_a_clicked_figure_is_typed_over(void)
{
    MusterWindow *window = test_pages_open("damage", CORNCRAKE);
    GtkWidget *figure = test_find_type(test_pages_slider(window, "Centre Torso", "Armour"), GTK_TYPE_TEXT);
    test_press("Shift_L");
    click_on(figure);
    TEST_WAIT_UNTIL(gtk_editable_get_selection_bounds(GTK_EDITABLE(figure), NULL, NULL));
    test_type("12");
    test_press("Return");
    g_assert_cmpint(test_pages_unit(window)->condition->locations[1].armor, ==, 12);
    test_window_close(window);
}

static void test_a_popover_closes_after_its_own_menu(void)
{
    MusterWindow *window = test_pages_open("damage", CORNCRAKE);
    test_press("ctrl+f");
    GtkWidget *popover = GTK_WIDGET(gtk_widget_get_native(test_focus()));
    g_assert_true(GTK_IS_POPOVER(popover));
    test_press("shift+F10");
    TEST_WAIT_UNTIL(test_find_type(popover, GTK_TYPE_POPOVER_MENU));
    test_press("Escape");
    TEST_WAIT_UNTIL(!test_find_type(popover, GTK_TYPE_POPOVER_MENU));
    g_assert_true(gtk_widget_get_visible(popover));

    click_on(test_find_class(window, "figure"));
    TEST_WAIT_UNTIL(!gtk_widget_get_visible(popover));
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/mouse/a-clicked-figure-is-typed-over", test_a_clicked_figure_is_typed_over);
    g_test_add_func("/mouse/a-popover-closes-after-its-own-menu", test_a_popover_closes_after_its_own_menu);
    return g_test_run();
}
