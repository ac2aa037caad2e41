#include "support/window/crew-pages.h"
#include "support/window/own-install.h"

#include <muster/network.h>

#define MASTER TEST_ENTITY("Bittern", "BTN-8M")
#define SLAVE TEST_ENTITY("Godwit", "GDW-6C")
#define PLAIN TEST_ENTITY("Avocet", "AVC-2L")
#define PEER TEST_ENTITY("Peer", "T-1")

static const MusterLink *link_of(MusterWindow *window, int unit)
{
    return &test_window_unit(window, unit)->link;
}

static void assert_shows(MusterWindow *window, const char *text)
{
    test_wait_for_frame(window);
    if (!test_find_text(window, text))
        g_error("the window does not say “%s”", text);
}

static void test_lance_fills_up(void)
{
    MusterWindow *window = test_pages_open("network", MASTER SLAVE SLAVE SLAVE SLAVE PLAIN);
    assert_shows(window, "Not in a network · 3 free links");
    test_click("Add to Network");
    test_click("Add to Network");
    assert_shows(window, "3 units · 1 free link");
    test_window_select(window, 3);
    test_click("Join Its Network");
    assert_shows(window, "4 units · no free link");
    assert_shows(window, "Slave of Bittern BTN-8M");

    test_window_select(window, 4);
    assert_shows(window, "Bittern BTN-8M has no free link");
    test_window_select(window, 5);
    assert_shows(window, "No C3 Equipment");
    test_window_select(window, 1);
    test_click("Unlink");
    g_assert_cmpint(link_of(window, 0)->members, ==, 3);
    g_assert_cmpint(test_pages_undo_all(window), ==, 4);
    test_window_close(window);
}

static void test_one_lance_links_at_once(void)
{
    MusterWindow *window = test_pages_open("network", SLAVE PLAIN MASTER SLAVE SLAVE);
    test_click("Link All 4");
    assert_shows(window, "4 units · no free link");
    g_assert_null(test_find_text(window, "Link All"));
    test_window_select(window, 2);
    test_click("Unlink");
    assert_shows(window, "Unlinked 4 units");
    g_assert_cmpint(test_pages_undo_all(window), ==, 2);
    test_window_close(window);

    const char *const undecided[] = {MASTER SLAVE SLAVE SLAVE SLAVE, MASTER MASTER SLAVE, SLAVE SLAVE SLAVE};
    for (gsize i = 0; i < G_N_ELEMENTS(undecided); i++) {
        window = test_pages_open("network", undecided[i]);
        assert_shows(window, "Not in a network");
        g_assert_null(test_find_text(window, "Link All"));
        test_window_close(window);
    }
}

static void test_selection_becomes_a_company(void)
{
    MusterWindow *window = test_pages_open("network", MASTER MASTER SLAVE SLAVE PLAIN);
    test_select_all(window);
    test_window_act(window, "win.link-network", NULL);
    assert_shows(window, "Company commander");
    assert_shows(window, "Lance master under Bittern BTN-8M");
    assert_shows(window, "4 units · 2 free links");
    g_assert_cmpint(muster_force_free_links(test_window_force(window), 1), ==, 1);
    g_assert_cmpint(muster_force_free_links(test_window_force(window), 2), ==, 0);
    test_window_act(window, "win.unlink", NULL);
    g_assert_cmpint(link_of(window, 2)->members, ==, 0);
    g_assert_cmpint(test_pages_undo_all(window), ==, 2);
    test_window_close(window);
}

static void test_refusals_say_why(void)
{
    MusterWindow *window = test_pages_open("crew", SLAVE SLAVE);
    test_window_act(window, "win.link-network", NULL);
    assert_shows(window, "has no working C3 master computer");
    test_select_all(window);
    test_window_act(window, "win.link-network", NULL);
    TEST_WAIT_UNTIL(test_find_text(NULL, "Could Not Link the Units"));
    test_click("Close");
    g_assert_cmpint(test_pages_undo_all(window), ==, 0);
    test_window_close(window);
}

static void test_an_unknown_design_may_have_a_set(void)
{
    MusterWindow *window = test_pages_open("network", TEST_ENTITY("Nonesuch", "N-1"));
    assert_shows(window, "Its links stay as the file has them");
    test_window_close(window);
}

static void test_peers(void)
{
    test_own_mek("Peer", TEST_MEK(.gear[LT] = TIMES_2("ISC3iUnit")));
    MusterWindow *window = test_own_open("network", PEER PEER PEER PEER PEER PEER PEER);
    for (int i = 1; i < muster_network_limit(MUSTER_NETWORK_C3I); i++)
        test_click("Add to Network");
    assert_shows(window, "6 units · no free link");
    test_window_select(window, 6);
    assert_shows(window, "Nothing Can Be Linked");
    assert_shows(window, "network holds is 6");

    test_window_select(window, 0);
    g_assert_true(muster_force_set(test_window_force(window), 0, "structure.LT", "0", NULL));
    assert_shows(window, "Its set is damaged");
    test_own_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/network/lance-fills-up", test_lance_fills_up);
    g_test_add_func("/network/one-lance-links-at-once", test_one_lance_links_at_once);
    g_test_add_func("/network/selection-becomes-a-company", test_selection_becomes_a_company);
    g_test_add_func("/network/refusals-say-why", test_refusals_say_why);
    g_test_add_func("/network/peers", test_peers);
    g_test_add_func("/network/an-unknown-design-may-have-a-set", test_an_unknown_design_may_have_a_set);
    return g_test_run();
}
