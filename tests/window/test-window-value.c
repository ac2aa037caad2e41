#include "support/window/unit-pages.h"

#include "panes/value/editions.h"
#include "panes/value/panel.h"
#include "widgets/card-view.h"

enum {
    CAPERCAILLIE = 0,
    AVOCET = 2,
    BITTERN = 4
};

static MusterWindow *open_sample(int unit)
{
    MusterWindow *window = test_window_ready(test_window_open_sample("sample-force.mul"));
    test_window_select(window, unit);
    return window;
}

static GtkWidget *find_in_panel(MusterWindow *window, const char *text)
{
    test_wait_for_frame(window);
    GtkWidget *found = test_find_text(test_find_type(window, MUSTER_TYPE_VALUE_PANEL), text);
    g_assert_nonnull(found);
    return found;
}

static int figure_beside(MusterWindow *window, const char *words)
{
    GtkWidget *figure = gtk_widget_get_next_sibling(find_in_panel(window, words));
    return (int)g_ascii_strtoll(gtk_inscription_get_text(GTK_INSCRIPTION(figure)), NULL, 10);
}

static void expand(MusterWindow *window, const char *title)
{
    gtk_expander_set_expanded(
        GTK_EXPANDER(gtk_widget_get_ancestor(find_in_panel(window, title), GTK_TYPE_EXPANDER)), TRUE);
    test_wait_for_frame(window);
}

static void test_steps_name_their_causes(void)
{
    MusterWindow *window = open_sample(BITTERN);
    const MusterValue *value = &test_pages_unit(window)->value;
    g_assert_cmpint(figure_beside(window, "As built"), ==, value->bv_fresh);
    g_assert_cmpint(figure_beside(window, "C3"), ==, value->bv_force - value->bv_base);
    g_assert_cmpint(figure_beside(window, "With force bonuses"), >,
                    figure_beside(window, "In this condition"));
    g_assert_cmpint(figure_beside(window, "With this crew"), ==, test_pages_figure(window));
    find_in_panel(window, "Gunnery 3, Piloting 4");
    test_window_close(window);
}

static void test_working_ends_at_the_figure(void)
{
    MusterWindow *window = open_sample(CAPERCAILLIE);
    expand(window, "Full Working");
    int ratings = figure_beside(window, "Defensive rating") + figure_beside(window, "Offensive rating");
    g_assert_cmpfloat_with_epsilon(ratings, test_pages_unit(window)->value.bv_base, 2.5);
    find_in_panel(window, "AC/20");
    test_window_close(window);
}

static void test_cost_opens_to_its_working(void)
{
    MusterWindow *window = open_sample(CAPERCAILLIE);
    expand(window, "Cost: ");
    g_assert_cmpint(figure_beside(window, "Life support"), ==, 50000);
    g_assert_cmpint(figure_beside(window, "Without ammunition"), ==, test_pages_unit(window)->value.cost.dry);
    g_autofree char *total = g_strdup_printf("%" G_GINT64_FORMAT " C-bills",
                                             muster_force_totals(test_window_force(window)).cost.loaded);
    g_assert_nonnull(test_find_text(GTK_WIDGET(window), total));
    test_window_close(window);
}

static void test_points_open_to_the_card(void)
{
    MusterWindow *window = open_sample(CAPERCAILLIE);
    GtkWidget *button = gtk_widget_get_next_sibling(find_in_panel(window, "Alpha Strike: 52 points"));
    g_assert_nonnull(test_find_text(GTK_WIDGET(window), "369 points"));

    gtk_menu_button_popup(GTK_MENU_BUTTON(button));
    GtkWidget *card = gtk_popover_get_child(gtk_menu_button_get_popover(GTK_MENU_BUTTON(button)));
    g_autofree char *words = muster_card_view_describe(MUSTER_CARD_VIEW(card));
    g_assert_nonnull(strstr(words, "Command One\nPoints: 52\n"));
    gtk_menu_button_popdown(GTK_MENU_BUTTON(button));

    muster_session_select(muster_window_get_session(window), (const int[]){CAPERCAILLIE, AVOCET}, 2,
                          MUSTER_NO_UNIT);
    find_in_panel(window, "Alpha Strike: 89 points");
    g_assert_false(gtk_widget_get_visible(button));
    test_window_close(window);
}

static void test_editions_compare_and_switch(void)
{
    MusterWindow *window = open_sample(BITTERN);
    MusterForce *force = test_window_force(window);
    expand(window, "Edition: ");
    GtkGrid *grid = test_find_type(window, MUSTER_TYPE_EDITIONS);

    for (int edition = MUSTER_EDITION_COUNT - 1; edition >= 0; edition--) {
        const char *unit = gtk_label_get_text(GTK_LABEL(gtk_grid_get_child_at(grid, 1, edition + 1)));
        const char *total = gtk_label_get_text(GTK_LABEL(gtk_grid_get_child_at(grid, 2, edition + 1)));
        gint64 promised_unit = g_ascii_strtoll(unit, NULL, 10),
               promised_total = g_ascii_strtoll(total, NULL, 10);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(gtk_grid_get_child_at(grid, 0, edition + 1)), TRUE);

        g_assert_cmpint(muster_force_edition(force), ==, edition);
        g_assert_cmpint(test_pages_figure(window), ==, promised_unit);
        g_assert_cmpint(muster_force_totals(force).bv, ==, promised_total);
        g_autofree char *named = g_strconcat("Edition: ", muster_edition_label(edition), NULL);
        find_in_panel(window, named);
    }
    test_window_close(window);
}

static void test_several_units_add_up(void)
{
    MusterWindow *window = open_sample(CAPERCAILLIE);
    MusterForce *force = test_window_force(window);
    const MusterValue *first = &muster_force_unit(force, CAPERCAILLIE)->value;
    const MusterValue *second = &muster_force_unit(force, AVOCET)->value;
    muster_session_select(muster_window_get_session(window), (const int[]){CAPERCAILLIE, AVOCET}, 2,
                          MUSTER_NO_UNIT);

    find_in_panel(window, "Battle Value of 2 Units");
    g_assert_cmpint(test_pages_figure(window), ==, first->bv + second->bv);
    g_assert_cmpint(test_pages_bars(window)->rows[0].value, ==,
                    first->attribution.bars[0].bv + second->attribution.bars[0].bv);
    test_window_close(window);
}

static void test_no_figure_has_a_reason(void)
{
    MusterWindow *window =
        test_pages_open("damage", TEST_ENTITY("Unheard-of", "X") TEST_ENTITY("MechWarrior", "Raider One")
                                      TEST_ENTITY("Avocet", "AVC-2L"));
    g_assert_cmpint(test_pages_figure(window), ==, -1);
    find_in_panel(window, test_pages_unit(window)->unscored);

    test_window_select(window, 1);
    g_assert_cmpint(test_pages_figure(window), ==, -1);
    find_in_panel(window, "A person on foot");

    muster_session_select(muster_window_get_session(window), (const int[]){0, 1, 2}, 3, MUSTER_NO_UNIT);
    g_assert_cmpint(test_pages_figure(window), ==, muster_force_totals(test_window_force(window)).bv);
    find_in_panel(window, "2 of them have no value");
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/value/steps", test_steps_name_their_causes);
    g_test_add_func("/value/working", test_working_ends_at_the_figure);
    g_test_add_func("/value/cost", test_cost_opens_to_its_working);
    g_test_add_func("/value/card", test_points_open_to_the_card);
    g_test_add_func("/value/editions", test_editions_compare_and_switch);
    g_test_add_func("/value/several-units", test_several_units_add_up);
    g_test_add_func("/value/no-figure", test_no_figure_has_a_reason);
    return g_test_run();
}
