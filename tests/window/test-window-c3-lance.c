/* A player links one C3 lance on a real install, and compares editions. */
#include "support/engine/mek-text.h"
#include "support/window/crew-pages.h"

#define HOMING "ISArrowIV Homing Ammo"
#define LANCE                      \
    TEST_ENTITY("Atlas", "AS7-CM") \
    TEST_ENTITY("Grand Dragon", "DRG-C") TEST_ENTITY("Jenner", "JR7-C") TEST_ENTITY("Panther", "PNT-C")

static void assert_total(MusterWindow *window, const char *edition, int total)
{
    test_window_act(window, "win.edition", "s", edition);
    g_autofree char *figure = g_strdup_printf("%d", total);
    GtkWidget *totals = test_find_class(window, "totals");
    g_assert_cmpint(muster_force_totals(test_window_force(window)).bv, ==, total);
    g_assert_nonnull(test_find_text(totals, figure));
    g_assert_nonnull(
        test_find_text(totals, muster_edition_label(muster_force_edition(test_window_force(window)))));
}

static void assert_values(MusterWindow *window, const int values[4])
{
    for (int i = 0; i < 4; i++)
        g_assert_cmpint(test_window_unit(window, i)->value.bv, ==, values[i]);
}

static void test_two_editions(void)
{
    MusterWindow *window = test_pages_open_on_install("network", LANCE);
    if (!window)
        return;
    assert_total(window, "0.51", 5023);
    test_select_all(window);
    test_click("Link Network");
    assert_total(window, "0.51", 6027);
    g_assert_nonnull(test_find_text(window, "+251 BV"));
    assert_values(window, (const int[]){2287, 1573, 1083, 1084});
    assert_total(window, "core", 6027);
    assert_values(window, (const int[]){2443, 1586, 998, 1000});

    test_window_select(window, 0);
    test_pages_show(window, "crew");
    test_scale_set(window, "Gunnery", 3);
    test_scale_set(window, "Piloting", 4);
    assert_total(window, "tw", 6809);
    assert_total(window, "core", 6809);

    test_window_save(window);
    g_autofree char *path = test_window_dup_path(window);
    test_window_close(window);
    window = test_window_open(path);
    test_await_total(window, "6809", "Core Rules");
    assert_total(window, "0.51", 6759);
    test_window_close(window);
}

static void load_homing_rounds(MusterForce *force, int index)
{
    const MusterUnit *unit = muster_force_unit(force, index);
    g_autofree MusterCondition *condition = muster_condition_copy(unit->condition);
    int bin = test_find_mount(unit->design, "ISArrowIVAmmo");
    muster_condition_set_munition(condition, unit->design, bin, muster_equipment_find(HOMING, strlen(HOMING)),
                                  MUSTER_EDITION_CORE);
    g_assert_true(muster_force_set_condition(force, index, condition, NULL));
}

static void test_tag_for_homing_rounds(void)
{
    MusterWindow *window =
        test_pages_open_on_install("crew", TEST_ENTITY("Raven", "RVN-3L") TEST_ENTITY("Catapult", "CPLT-C3"));
    if (!window)
        return;
    test_window_act(window, "win.edition", "s", "core");
    g_assert_cmpint(test_pages_figure(window), ==, 708);
    load_homing_rounds(test_window_force(window), 1);
    test_wait_for_frame(window);
    g_assert_cmpint(test_pages_figure(window), ==, 758);
    g_assert_nonnull(test_find_text(window, "TAG"));
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/c3-lance/two-editions", test_two_editions);
    g_test_add_func("/c3-lance/tag-for-homing-rounds", test_tag_for_homing_rounds);
    return g_test_run();
}
