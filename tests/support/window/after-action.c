#include "support/window/after-action.h"

#include "support/command.h"
#include "views/repairs/card.h"
#include "views/repairs/export.h"
#include "views/repairs/view.h"
#include "widgets/bar-chart.h"
#include "widgets/diagram.h"

static gboolean is_card_of(GtkWidget *widget, gconstpointer name)
{
    return MUSTER_IS_REPAIR_CARD(widget) && test_find_text(test_find_class(widget, "heading"), name);
}

GtkWidget *test_repair_card(MusterWindow *window, const char *name)
{
    GtkWidget *card = NULL;
    TEST_WAIT_UNTIL((card = test_find(window, is_card_of, name)));
    return card;
}

void test_repair_tick(GtkWidget *card, const char *title)
{
    if (test_find_text(card, " More"))
        gtk_widget_activate_action(card, "card.expand", NULL);
    GtkWidget *label = test_find_text(card, title);
    g_assert_nonnull(label);
    GtkWidget *row = gtk_widget_get_ancestor(label, ADW_TYPE_ACTION_ROW);
    gtk_check_button_set_active(test_find_type(row, GTK_TYPE_CHECK_BUTTON), TRUE);
}

static const MusterValue *first_value(MusterWindow *window)
{
    return &test_window_unit(window, 0)->value;
}

static void assert_card_follows(MusterWindow *window, GtkWidget *card)
{
    g_autofree char *change = muster_unit_dup_value_change(test_window_unit(window, 0));
    const MusterBars *bars = muster_bar_chart_get_bars(test_find_type(card, MUSTER_TYPE_BAR_CHART));
    int sum = 0;
    for (int i = 0; i < bars->count; i++)
        sum += bars->rows[i].value;
    g_assert_cmpint(sum, ==, first_value(window)->bv_base - first_value(window)->bv_fresh);
    g_assert_nonnull(test_find_text(card, change));
    g_assert_nonnull(test_find_type(card, MUSTER_TYPE_DIAGRAM));
}

static void repair_survivor(MusterWindow *window, GtkWidget *card)
{
    int arrived = first_value(window)->bv_base;
    assert_card_follows(window, card);
    test_repair_tick(card, "Armour, centre torso");
    g_assert_cmpint(first_value(window)->bv_base, >, arrived);
    g_assert_null(test_find_text(card, "Armour, centre torso"));
    assert_card_follows(window, card);
    test_window_act(window, "win.undo", NULL);
    g_assert_cmpint(first_value(window)->bv_base, ==, arrived);
    assert_card_follows(window, card);

    g_assert_true(gtk_widget_activate_action(card, "card.reload", NULL));
    g_assert_null(test_find_text(card, " round"));
    assert_card_follows(window, card);
    g_assert_true(gtk_widget_activate_action(card, "card.restore", NULL));
    g_assert_nonnull(test_find_text(card, "No repairs needed"));
    test_window_act(window, "win.undo", NULL);
}

static void choose_best_repairs(MusterWindow *window)
{
    int before = muster_force_totals(test_window_force(window)).bv_base;
    test_click("Best Repairs…");
    GtkWidget *limit = NULL;
    TEST_WAIT_UNTIL((limit = test_find_type(NULL, GTK_TYPE_SPIN_BUTTON)));
    gtk_editable_set_text(GTK_EDITABLE(limit), "60");
    g_assert_nonnull(test_find_class(gtk_widget_get_root(limit), "repair"));
    test_click("Make Repairs");
    int regained = muster_force_totals(test_window_force(window)).bv_base - before;
    g_assert_cmpint(regained, >, 40);
    g_assert_cmpint(regained, <=, 60);
    test_window_act(window, "win.undo", NULL);
    g_assert_cmpint(muster_force_totals(test_window_force(window)).bv_base, ==, before);
    test_window_act(window, "win.redo", NULL);
}

static void assert_exports(MusterWindow *window, const char *name, const char *words)
{
    g_autofree char *path = test_scratch_path(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    muster_repairs_export(muster_window_get_session(window), GTK_WIDGET(window), file);
    TEST_WAIT_UNTIL(g_file_test(path, G_FILE_TEST_EXISTS));
    g_autofree char *text = test_read_file(path);
    g_assert_nonnull(strstr(text, words));
}

/* Only the survivors were repaired, so kills, ids and pick-ups are as they were. */
static void assert_saves_the_rest_untouched(MusterWindow *window, const char *record)
{
    test_window_save(window);
    g_autofree char *saved = test_window_read_file(window);
    g_assert_cmpstr(saved, !=, record);
    g_assert_cmpstr(strstr(saved, "</survivors>"), ==, strstr(record, "</survivors>"));
}

static void assert_next_mission_has(MusterWindow *window, int units)
{
    test_click("Next Mission");
    MusterWindow *next = test_window_await();
    const MusterForce *force = test_window_force(next);
    g_assert_true(next != window);
    g_assert_true(muster_element_is(muster_document_root(muster_force_document(force)), "unit"));
    g_assert_cmpint(muster_force_unit_count(force), ==, units);
    g_assert_cmpstr(muster_force_unit(force, 0)->id, ==, test_window_unit(window, 0)->id);
    g_assert_true(muster_storage_is_unsaved(muster_window_get_storage(next)));
    test_window_close(next);
}

void test_review_after_action(const char *record, const TestAfterAction *expected)
{
    MusterWindow *window = test_window_ready(test_window_open_text("record.mul", record));
    for (const char *const *words = expected->words; *words; words++)
        TEST_WAIT_UNTIL(test_find_text(window, *words));
    GtkWidget *wreck = test_repair_card(window, expected->wreck);
    g_assert_nonnull(test_find_text(wreck, "Beyond repair"));
    g_assert_null(test_find_type(wreck, GTK_TYPE_CHECK_BUTTON));

    repair_survivor(window, test_repair_card(window, expected->survivor));
    choose_best_repairs(window);
    assert_exports(window, "repairs.txt", "[Survivors]");
    assert_exports(window, "repairs.md", "## Survivors");
    assert_exports(window, "repairs.csv", ",Survivors,Kept,");
    assert_saves_the_rest_untouched(window, record);

    assert_next_mission_has(window, expected->survivors);
    gtk_check_button_set_active(
        test_find_type(test_repair_card(window, expected->salvage), GTK_TYPE_CHECK_BUTTON), TRUE);
    assert_next_mission_has(window, expected->survivors + 1);
    test_window_close(window);
}
