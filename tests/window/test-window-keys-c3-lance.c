/* A player links a C3 lance of the samples and compares editions, with the keyboard alone. */
#include "support/window/crew-pages.h"
#include "support/window/keyboard.h"
#include "support/window/own-install.h"

#define LANCE_SIZE 4

/* From the roster, and back to it. */
static void choose_edition(MusterWindow *window, const char *edition, const char *total)
{
    test_press_to_text("Tab", "Compare Rules Editions", 2);
    test_press("space");
    TEST_WAIT_UNTIL(test_focus_says(" BV"));
    test_press_to_text("Down", edition, 2);
    test_press("Return");
    TEST_WAIT_UNTIL(test_focus_says("Compare Rules Editions") && test_focus_says(edition));
    test_await_total(window, total, edition);
    test_press("shift+Tab shift+Tab");
}

static void assert_values(MusterWindow *window, const int values[LANCE_SIZE])
{
    for (int i = 0; i < LANCE_SIZE; i++)
        g_assert_cmpint(test_window_unit(window, i)->value.bv, ==, values[i]);
}

static void test_two_editions(void)
{
    MusterWindow *window = test_pages_open("force", "");
    test_press("ctrl+f");
    test_type_to_add(window, "Bittern BTN-8M");
    test_type_to_add(window, "Godwit GDW-6C");
    test_type_to_add(window, "Godwit GDW-6C");
    test_type_to_add(window, "Dotterel DTR-4C");
    test_press("Escape");
    choose_edition(window, "MegaMek 0.51", "5496");

    /* 5% of the whole network each, and then 20% of each unit's own value. */
    test_press("ctrl+a ctrl+k");
    test_await_total(window, "6596", "MegaMek 0.51");
    assert_values(window, (const int[]){2072, 1652, 1652, 1220});
    choose_edition(window, "Core Rules", "6594");
    assert_values(window, (const int[]){2156, 1652, 1652, 1134});

    test_press("Home ctrl+2 Tab Tab 3 Tab 4 Escape");
    test_await_total(window, "7284", "Core Rules");
    choose_edition(window, "MegaMek 0.51", "7259");

    test_press("ctrl+s");
    TEST_WAIT_UNTIL(!muster_storage_is_unsaved(muster_window_get_storage(window)));
    g_autofree char *saved = test_window_read_file(window);
    test_window_close(window);

    window = test_window_open_text("reopened.mul", saved);
    choose_edition(window, "MegaMek 0.51", "7259");
    test_press("ctrl+5");
    g_assert_nonnull(test_find_text(window, "4 units · no free link"));
    test_window_close(window);
}

static void test_link_one_by_one(void)
{
    MusterWindow *window = test_pages_open("force", TEST_ENTITY("Dotterel", "DTR-4C") TEST_ENTITY(
                                                        "Bittern", "BTN-8M") TEST_ENTITY("Godwit", "GDW-6C"));
    test_press("ctrl+5");
    g_assert_true(test_focus_says("Link All"));
    test_press("Tab");
    g_assert_true(test_focus_says("Join Its Network"));
    test_press("Return");
    TEST_WAIT_UNTIL(test_focus_says("Add to Network"));
    test_press("Return");
    TEST_WAIT_UNTIL(test_pages_unit(window)->link.members == 3);
    test_wait_for_frame(window);
    g_assert_true(test_focus_is_in(test_find_class(window, "network-page")));
    test_window_close(window);
}

static void test_tag_for_homing_rounds(void)
{
    test_own_mek("Spotter", TEST_MEK(.gear = {[CT] = "ISTAG"}));
    test_own_mek("Battery", TEST_MEK(.gear = {[RT] = TIMES_5("ISArrowIVSystem")
                                                  TIMES_2("ISArrowIVSystem") "ISArrowIVAmmo",
                                              [RA] = TIMES_5("ISArrowIVSystem") TIMES_3("ISArrowIVSystem")}));
    MusterWindow *window =
        test_own_open("force", TEST_ENTITY("Spotter", "T-1") TEST_ENTITY("Battery", "T-1"));
    int alone = test_pages_figure(window);
    choose_edition(window, "Core Rules", "");

    test_press("Down ctrl+3");
    test_press_to_text("Tab", "Standard", 3);
    test_press("space");
    test_press_to_text("Down", "Homing", 8);
    test_press("Return alt+Page_Up");
    TEST_WAIT_UNTIL(test_pages_figure(window) == alone + 50);
    g_assert_nonnull(test_find_text(window, "TAG"));
    test_own_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/keys/c3-lance/two-editions", test_two_editions);
    g_test_add_func("/keys/c3-lance/link-one-by-one", test_link_one_by_one);
    g_test_add_func("/keys/c3-lance/tag-for-homing-rounds", test_tag_for_homing_rounds);
    return g_test_run();
}
