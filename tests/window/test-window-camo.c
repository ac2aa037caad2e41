#include "support/engine/installs.h"
#include "support/window/crew-pages.h"
#include "support/window/own-install.h"

#include "widgets/picture-picker.h"

#define UNIT(attributes, lance) "<entity chassis='Avocet' model='AVC-2L' " attributes ">" lance "</entity>\n"
#define DESERT "camoCategory='Terrain/' camoFileName='Desert.png'"
#define AZURE "camoCategory='Parade/' camoFileName='Azure.png'"
#define RED_LANCE "<Force force='Red|1||'/>"

static const MusterCamo *camo_of(MusterWindow *window, int unit)
{
    return muster_unit_camo(test_window_unit(window, unit));
}

static void test_one_pick_dresses_the_selection(void)
{
    MusterWindow *window =
        test_pages_open("camo", UNIT(DESERT, "") UNIT("", "") TEST_ENTITY("Nonesuch", "N-1"));
    test_select_all(window);
    g_assert_nonnull(test_find_text(window, "Mixed: the selected units differ"));
    g_assert_null(test_find_class(window, "marked"));
    test_pick(window, "terr WOOD");
    for (int i = 0; i < 3; i++) {
        g_assert_cmpstr(camo_of(window, i)->category, ==, "Terrain/");
        g_assert_cmpstr(camo_of(window, i)->file, ==, "Woodland.png");
    }
    g_assert_nonnull(test_find_text(test_find_class(window, "marked"), "Woodland"));
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);

    test_pick(window, "maroon");
    g_assert_cmpstr(camo_of(window, 1)->category, ==, MUSTER_CATEGORY_COLOUR);
    g_assert_false(gtk_widget_is_sensitive(GTK_WIDGET(test_scale_row(window, "Rotation"))));
    test_pick(window, "no camo");
    g_assert_null(camo_of(window, 0)->file);
    test_window_close(window);
}

static void test_folders_and_search(void)
{
    MusterWindow *window = test_pages_open("camo", UNIT("", ""));
    GtkWidget *picker = test_find_type(window, MUSTER_TYPE_PICTURE_PICKER);
    GtkGridView *grid = NULL;
    TEST_WAIT_UNTIL((grid = test_find_type(picker, GTK_TYPE_GRID_VIEW)));
    GtkDropDown *folders = test_find_type(picker, GTK_TYPE_DROP_DOWN);
    gtk_drop_down_set_selected(folders, 2);
    g_assert_cmpstr(gtk_string_object_get_string(gtk_drop_down_get_selected_item(folders)), ==, "Parade");
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(gtk_grid_view_get_model(grid))), ==, 2);
    test_pick(window, "desert");
    g_assert_nonnull(test_find_text(picker, "No Results Found"));
    g_assert_cmpint(test_pages_undo_all(window), ==, 0);
    test_window_close(window);
}

static void test_sliders_edit_on_release(void)
{
    MusterWindow *window =
        test_pages_open("camo", UNIT(DESERT, "") UNIT(AZURE " camoRotation='0' camoScale='5'", ""));
    test_select_all(window);
    g_assert_nonnull(test_find_text(test_scale_row(window, "Scale"), "Mixed"));
    MusterScaleRow *row = test_scale_drag(window, "Rotation", 45);
    g_assert_nonnull(test_find_text(row, "45°"));
    g_assert_cmpint(camo_of(window, 0)->rotation, ==, 0);
    muster_scale_row_set_held(row, FALSE);
    g_assert_cmpint(camo_of(window, 0)->rotation, ==, 45);
    g_assert_cmpint(camo_of(window, 1)->rotation, ==, 45);
    g_assert_cmpint(camo_of(window, 1)->scale, ==, 5);
    g_assert_cmpstr(camo_of(window, 1)->file, ==, "Azure.png");
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
    test_window_close(window);
}

static void test_lance(void)
{
    MusterWindow *window =
        test_pages_open("camo", UNIT(DESERT, RED_LANCE) UNIT(AZURE, RED_LANCE) UNIT(AZURE, ""));
    test_click("Apply to Lance");
    g_assert_nonnull(test_find_text(window, "Inherited from Red"));
    g_assert_cmpstr(camo_of(window, 1)->file, ==, "Desert.png");
    g_assert_cmpstr(camo_of(window, 2)->file, ==, "Azure.png");

    test_scale_set(window, "Scale", 12);
    g_assert_cmpint(camo_of(window, 1)->scale, ==, MUSTER_CAMO_NATURAL_SCALE);
    test_click("Apply to Lance");
    g_assert_cmpint(camo_of(window, 1)->scale, ==, 12);
    test_pick(window, "no camo");
    test_click("Remove From Lance");
    g_assert_null(camo_of(window, 0)->file);
    g_assert_cmpint(test_pages_undo_all(window), ==, 5);
    test_window_close(window);
}

static void test_missing_camo_is_named_and_kept(void)
{
    MusterWindow *window = test_pages_open(
        "camo", UNIT("camoCategory='Gone/' camoFileName='&lt;b>.png' camoRotation='270' camoScale='40'", ""));
    g_assert_nonnull(test_find_text(window, "This install lacks Gone/<b>.png"));
    g_assert_cmpint(muster_scale_row_get_value(test_scale_row(window, "Rotation")), ==, 270);
    g_assert_nonnull(test_find_text(window, "400%"));
    g_assert_cmpint(test_pages_undo_all(window), ==, 0);
    test_window_close(window);
}

static gboolean is_other_tile(GtkWidget *widget, gconstpointer title)
{
    return GTK_IS_INSCRIPTION(widget) &&
           !g_str_has_prefix(gtk_inscription_get_text(GTK_INSCRIPTION(widget)), title);
}

static void test_search_from_the_end_of_many(void)
{
    test_own_mek("Tern", &(TestMek){0});
    for (int i = 0; i < 900; i++) {
        g_autofree char *path =
            g_strdup_printf("own/data/images/camo/%s %03d.png", i % 30 ? "Common" : "Rare", i);
        test_install_write(path, "");
    }
    MusterWindow *window = test_own_open("camo", TEST_ENTITY("Tern", "T-1"));
    GtkWidget *picker = test_await_type(window, MUSTER_TYPE_PICTURE_PICKER);
    GtkGridView *grid = test_await_type(picker, GTK_TYPE_GRID_VIEW);
    GtkAdjustment *bar = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(grid));
    TEST_WAIT_UNTIL(g_list_model_get_n_items(G_LIST_MODEL(gtk_grid_view_get_model(grid))) > 900);
    test_wait_for_frame(window);
    gtk_adjustment_set_value(bar, gtk_adjustment_get_upper(bar));
    TEST_WAIT_UNTIL(test_find_text(grid, "Maroon"));

    gtk_editable_set_text(test_find_type(picker, GTK_TYPE_SEARCH_ENTRY), "rare");
    TEST_WAIT_UNTIL(test_find_text(grid, "Rare 000"));
    test_wait_for_frame(window);
    g_assert_null(test_find(grid, is_other_tile, "Rare"));
    test_own_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/camo/one-pick-dresses-the-selection", test_one_pick_dresses_the_selection);
    g_test_add_func("/camo/folders-and-search", test_folders_and_search);
    g_test_add_func("/camo/sliders-edit-on-release", test_sliders_edit_on_release);
    g_test_add_func("/camo/lance", test_lance);
    g_test_add_func("/camo/missing-camo-is-named-and-kept", test_missing_camo_is_named_and_kept);
    g_test_add_func("/camo/search-from-the-end-of-many", test_search_from_the_end_of_many);
    return g_test_run();
}
