#include "support/window/unit-pages.h"

#include <muster/presets.h>

static GtkWidget *open_presets(MusterWindow *window)
{
    GtkMenuButton *button =
        GTK_MENU_BUTTON(gtk_widget_get_ancestor(test_find_text(window, "Presets"), GTK_TYPE_MENU_BUTTON));
    gtk_menu_button_popup(button);
    return GTK_WIDGET(gtk_menu_button_get_popover(button));
}

static guint count_presets(void)
{
    g_autoptr(GPtrArray) presets = muster_presets_load(NULL);
    return presets->len;
}

static void test_presets(void)
{
    MusterWindow *window =
        test_pages_open("ammunition", TEST_ENTITY("Godwit", "GDW-6C") TEST_ENTITY("Pangolin", "PGN-5Q"));
    MusterForce *force = test_window_force(window);
    g_assert_true(muster_force_set(force, 0, "munition.LT.3", "Swarm", NULL));
    gtk_widget_activate_action(open_presets(window), "presets.save", NULL);
    test_answer_prompt("<b>Bees & Co", "Save");
    TEST_WAIT_UNTIL(count_presets() == 1);

    test_window_select(window, 1);
    GtkWidget *popover = open_presets(window);
    g_assert_nonnull(test_find_text(popover, "<b>Bees & Co"));
    gtk_widget_activate_action(popover, "presets.apply", "u", 0);
    TEST_WAIT_UNTIL(test_find_text(window, "Loaded 1 bin"));
    g_assert_null(test_find_text(NULL, "Left as"));
    g_assert_cmpint(test_pages_undo_all(window), ==, 2);

    test_window_select(window, 0);
    g_assert_true(muster_force_set(force, 0, "slot.LT.3", "destroyed", NULL));
    gtk_widget_activate_action(open_presets(window), "presets.apply", "u", 0);
    TEST_WAIT_UNTIL(test_find_text(NULL, "the bin is destroyed"));
    test_click("Close");

    gtk_widget_activate_action(open_presets(window), "presets.delete", "u", 0);
    test_click("Delete");
    TEST_WAIT_UNTIL(count_presets() == 0);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/presets", test_presets);
    return g_test_run();
}
