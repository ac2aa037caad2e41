/* The review of a match, with only the keyboard. */
#include "support/command.h"
#include "support/window/file-chooser.h"
#include "support/window/keyboard.h"
#include "support/window/toolkit-leaks.h"
#include "views/repairs/card.h"
#include "views/repairs/totals.h"

static MusterWindow *open_result(void)
{
    g_autofree char *record = test_sample_text("sample-result.mul");
    MusterWindow *window = test_window_open_text("matches/ridge.mul", record);
    TEST_WAIT_UNTIL(test_find_text(window, "Command Four, dead"));
    TEST_WAIT_UNTIL(test_focus_says("Capercaillie"));
    return window;
}

static void await_total(MusterWindow *window, const char *figures)
{
    TEST_WAIT_UNTIL(test_find_text(test_find_type(window, MUSTER_TYPE_REPAIR_TOTALS), figures));
}

static GtkWidget *focused_card(void)
{
    return gtk_widget_get_ancestor(test_focus(), MUSTER_TYPE_REPAIR_CARD);
}

static gboolean is_in_full_view(GtkWidget *card)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(card, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;
    return gtk_widget_compute_bounds(card, viewport, &bounds) && bounds.origin.y >= 0 &&
           bounds.origin.y + bounds.size.height <= (float)gtk_widget_get_height(viewport);
}

static void mend_the_avocet(MusterWindow *window)
{
    test_press_to_text("Tab", "Avocet", 11);
    GtkWidget *card = focused_card();
    TEST_WAIT_UNTIL(is_in_full_view(card));
    g_assert_nonnull(test_find_text(card, "1435 → 1365 BV"));
    test_press("Tab Down space");
    await_total(window, "4427 → 3599");
    g_assert_true(test_focus_says("LRM 15 Ammo, left torso"));
    test_press("ctrl+z");
    await_total(window, "4427 → 3584");

    test_press_to_text("Tab", "Repair Armour", 2);
    test_press("space");
    TEST_WAIT_UNTIL(test_find_text(card, "1435 → 1434 BV"));
    test_press_to_text("shift+Tab", "Reload", 1);
    test_press("space");
    TEST_WAIT_UNTIL(test_find_text(card, "No repairs needed"));
    await_total(window, "4427 → 3654");
    TEST_WAIT_UNTIL(test_focus_is_in(card));
}

static void assert_export(MusterWindow *window)
{
    test_press("alt+e");
    TEST_WAIT_UNTIL(test_focus_says("As Text"));
    test_press("s");
    test_await_chooser("matches");
    test_press("Return");
    TEST_WAIT_UNTIL(test_find_text(window, "Exported “"));
    test_await_front(window);
    g_autofree char *path = test_scratch_path("matches/ridge repairs.csv"), *list = test_read_file(path);
    g_assert_nonnull(strstr(list, "AC/20"));
    g_assert_null(strstr(list, "LRM 15 Ammo"));
}

static void assert_only_the_avocet_changes(MusterWindow *window)
{
    test_press("ctrl+s");
    TEST_WAIT_UNTIL(!muster_storage_is_unsaved(muster_window_get_storage(window)));
    g_autofree char *saved = test_window_read_file(window), *record = test_sample_text("sample-result.mul");
    const char *avocet = strstr(record, "<entity chassis=\"Avocet\"");
    gsize before = (gsize)(strstr(avocet, "<location") - record);
    g_autofree char *expected =
        g_strdup_printf("%.*s%s", (int)before, record, strstr(avocet, "<Game id=\"3\"/>"));
    g_assert_cmpstr(saved, ==, expected);
}

static void assert_next_mission(MusterWindow *window)
{
    test_press("alt+n");
    TEST_WAIT_UNTIL(test_front_window() != GTK_WINDOW(window));
    MusterWindow *next = test_window_await();
    const MusterForce *force = test_window_force(next);
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(next)), ==, "• ridge next mission");
    g_assert_false(muster_force_is_record(force));
    g_assert_cmpint(muster_force_unit_count(force), ==, 4);
    g_assert_cmpint(muster_force_unit(force, 2)->value.bv_base, ==, 1435);
    g_assert_cmpstr(muster_force_unit(force, 3)->name, ==, "Whimbrel WHM-3K");
    test_window_close(next);
}

static void test_whole_review(void)
{
    MusterWindow *window = open_result();
    await_total(window, "4427 → 3584");
    g_assert_nonnull(test_find_text(window, "Beyond repair"));
    mend_the_avocet(window);
    test_press_to_text("Tab", "Keep", 2);
    test_press("space");
    await_total(window, "5542 → 4223");
    assert_export(window);
    assert_only_the_avocet_changes(window);
    assert_next_mission(window);
    test_window_close(window);
}

static void test_armor_brings_no_frame(void)
{
    MusterWindow *window = open_result();
    test_press_to_text("Tab", "Repair Armour", 4);
    test_press("space");
    TEST_WAIT_UNTIL(test_find_text(window, "Repaired the armour of Capercaillie"));
    GtkWidget *card = test_find_type(window, MUSTER_TYPE_REPAIR_CARD);
    g_assert_null(test_find_text(card, "Armour, head"));
    g_assert_nonnull(test_find_text(card, "Armour, left arm"));
    g_assert_nonnull(test_find_text(card, "New frame, left arm"));
    test_window_close(window);
}

static void test_wreck_lists_losses(void)
{
    MusterWindow *window = open_result();
    GtkWidget *card =
        gtk_widget_get_ancestor(test_find_text(window, "Beyond repair"), MUSTER_TYPE_REPAIR_CARD);
    g_assert_nonnull(test_find_text(card, "Structure, centre torso"));
    g_assert_null(test_find_text(card, "New frame"));
    test_window_close(window);
}

static void test_name_opens_the_unit(void)
{
    MusterWindow *window = open_result();
    test_press_to_text("Tab", "Corncrake", 6);
    test_press("Return");
    TEST_WAIT_UNTIL(test_find_text(window, "Strip Armour"));
    g_assert_cmpint(muster_session_get_current(muster_window_get_session(window))->index, ==, 1);
    g_assert_cmpstr(gtk_widget_get_css_name(test_focus()), ==, "diagram");
    test_window_close(window);
}

static void test_enter_makes_the_best_repairs(void)
{
    MusterWindow *window = open_result();
    test_press("alt+b");
    TEST_WAIT_UNTIL(test_front_window() != GTK_WINDOW(window));
    test_type("147");
    TEST_WAIT_UNTIL(test_find_text(NULL, "back 147 BV"));
    test_press("Return");
    await_total(window, "4427 → 3731");
    test_await_front(window);
    test_window_close(window);
}

static void test_grouped_limit(void)
{
    MusterWindow *window = open_result();
    test_press("alt+b");
    TEST_WAIT_UNTIL(test_front_window() != GTK_WINDOW(window));
    test_type("1,006,000");
    g_assert_cmpint(gtk_spin_button_get_value_as_int(test_find_id(test_front_window(), "limit")), ==,
                    1006000);
    test_press("Return");
    TEST_WAIT_UNTIL(test_find_text(window, "repairs made"));
    g_assert_cmpint(muster_force_unit(test_window_force(window), 0)->value.attribution.count, ==, 0);
    test_await_front(window);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    test_excuse_toolkit_leaks();
    g_test_add_func("/review-keys/whole-review", test_whole_review);
    g_test_add_func("/review-keys/armor-brings-no-frame", test_armor_brings_no_frame);
    g_test_add_func("/review-keys/wreck-lists-losses", test_wreck_lists_losses);
    g_test_add_func("/review-keys/name-opens-the-unit", test_name_opens_the_unit);
    g_test_add_func("/review-keys/enter-makes-the-best-repairs", test_enter_makes_the_best_repairs);
    g_test_add_func("/review-keys/grouped-limit", test_grouped_limit);
    return g_test_run();
}
