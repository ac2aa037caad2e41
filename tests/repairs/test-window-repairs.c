#include "support/window/after-action.h"
#include "support/window/long-list.h"
#include "support/window/unit-pages.h"
#include "views/repairs/view.h"

#include <muster/repairs.h>

static void test_sample_result(void)
{
    g_autofree char *record = test_sample_text("sample-result.mul");
    test_review_after_action(
        record, &(TestAfterAction){"Capercaillie CPC-9A",
                                   "Pangolin PGN-5Q",
                                   "Teasel Missile Truck",
                                   {"Survivors", "Salvage", "Devastated", "Command One, 2 wounds · 1 kill",
                                    "AC/20, right torso", "Motive system", "picked up by Corncrake CRK-7B",
                                    "Whimbrel WHM-3K (Raiders), by Capercaillie CPC-9A"},
                                   3});
}

static void test_plain_list_shows_its_damage(void)
{
    MusterWindow *window = test_pages_open("repairs", TEST_ENTITY("Capercaillie", "CPC-9A"));
    g_assert_nonnull(test_find_text(window, "Nothing to Repair"));
    g_assert_true(muster_force_set(test_window_force(window), 0, "name", "<b>A & B", NULL));
    g_assert_true(muster_force_set(test_window_force(window), 0, "structure.RT", "0", NULL));
    GtkWidget *card = test_repair_card(window, "Capercaillie");
    g_assert_nonnull(test_find_text(card, "<b>A & B"));
    g_assert_nonnull(test_find_text(card, "after “New frame, right torso”"));

    test_repair_tick(card, "AC/20, right torso");
    g_assert_null(test_find_text(card, "New frame"));
    g_assert_true(gtk_widget_activate_action(card, "card.restore", NULL));
    g_assert_nonnull(test_find_text(window, "Nothing to Repair"));
    test_window_close(window);
}

static void test_long_list_comes_in_pages(void)
{
    g_autoptr(GString) entities = g_string_new(NULL);
    for (int i = 0; i < 999; i++)
        g_string_append(entities, TEST_ENTITY("Dunlin", "DNL-1A"));
    g_string_append(entities, "<entity chassis='Avocet' model='AVC-2L'><location index='0'><armor "
                              "points='1'/></location></entity>");
    MusterWindow *window = test_pages_open("repairs", entities->str);
    TEST_WAIT_UNTIL(test_find_text(window, "Units 1–24 of 1000"));
    TEST_PAGES_ACT(window, MUSTER_TYPE_REPAIRS_VIEW, "repairs.next", NULL);
    g_assert_nonnull(test_find_text(window, "Units 25–48 of 1000"));

    test_pages_show(window, "force");
    test_window_select(window, 999);
    test_pages_show(window, "repairs");
    g_assert_nonnull(test_find_text(test_repair_card(window, "Avocet"), "Armour, head"));
    int last_page[16];
    for (int i = 0; i < 16; i++)
        last_page[i] = 984 + i;
    g_assert_true(muster_force_remove(test_window_force(window), last_page, 16, NULL));
    TEST_WAIT_UNTIL(test_find_text(window, "Nothing to Repair"));
    test_window_close(window);
}

static void test_many_kills_are_listed_up_to_a_limit(void)
{
    g_autoptr(GString) record =
        g_string_new("<record><survivors>" TEST_ENTITY("Dunlin", "DNL-1A") "</survivors><kills>");
    for (int i = 1; i <= 65; i++)
        g_string_append_printf(record, "<kill killed='Foe %d &amp; Co' killer='None'/>", i);
    g_string_append(record, "</kills></record>");
    MusterWindow *window = test_window_ready(test_window_open_text("kills.mul", record->str));
    TEST_WAIT_UNTIL(test_find_text(window, "5 more in the export"));
    g_assert_nonnull(test_find_text(window, "Foe 1 & Co"));
    g_assert_nonnull(test_find_text(window, "Foe 60 & Co"));
    g_assert_null(test_find_text(window, "Foe 61 & Co"));
    test_window_close(window);
}

static int count_lines(GtkWidget *ledger)
{
    int count = 0;
    for (GtkWidget *line = gtk_widget_get_first_child(ledger); line; line = gtk_widget_get_next_sibling(line))
        count += gtk_widget_get_visible(line);
    return count;
}

static void test_long_totals_shrink_with_the_repairs(void)
{
    MusterWindow *window = test_window_ready(test_long_list_open(TEST_LIST_RECORD));
    TEST_WAIT_UNTIL(test_find_text(test_find_id(window, "parts"), "Standard armour"));
    GtkWidget *parts = test_find_id(window, "parts");
    TEST_WAIT_UNTIL(count_lines(parts) > 16);
    g_autofree int *units = g_new(int, TEST_LONG_LIST_UNITS);
    for (int i = 0; i < TEST_LONG_LIST_UNITS; i++)
        units[i] = i;
    g_assert_true(muster_force_remove(test_window_force(window), units + 1, TEST_LONG_LIST_UNITS - 1, NULL));
    g_assert_true(muster_force_restore(test_window_force(window), units, 1, NULL));
    g_assert_true(muster_force_set(test_window_force(window), 0, "armor.HD", "1", NULL));
    TEST_WAIT_UNTIL(count_lines(parts) == 1);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/repairs/sample-result", test_sample_result);
    g_test_add_func("/window/repairs/plain-list-shows-its-damage", test_plain_list_shows_its_damage);
    g_test_add_func("/window/repairs/long-list-comes-in-pages", test_long_list_comes_in_pages);
    g_test_add_func("/window/repairs/many-kills-are-listed-up-to-a-limit",
                    test_many_kills_are_listed_up_to_a_limit);
    g_test_add_func("/window/repairs/long-totals-shrink-with-the-repairs",
                    test_long_totals_shrink_with_the_repairs);
    return g_test_run();
}
