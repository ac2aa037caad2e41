#include "support/window/own-install.h"

void test_own_mek(const char *chassis, const TestMek *mek)
{
    g_autofree char *header =
        g_strdup_printf("chassis:%s\nmodel:T-1\n%s", chassis, mek->header ? mek->header : "");
    TestMek named = *mek;
    named.header = header;
    g_autofree char *text = test_mek_text(&named);
    g_autofree char *path = g_strdup_printf("own/data/mekfiles/%s.mtf", chassis);
    g_free(test_scratch_file(path, text));
}

static void choose_install(MusterWindow *window, const char *root)
{
    MusterLibraryHolder *holder = muster_session_get_holder(muster_window_get_session(window));
    muster_library_holder_choose(holder, root);
    TEST_WAIT_UNTIL(!muster_library_holder_is_busy(holder));
    TEST_WAIT_UNTIL(muster_force_library(test_window_force(window)) ==
                    muster_library_holder_get_library(holder));
    test_wait_for_frame(window);
}

MusterWindow *test_own_open(const char *page, const char *entities)
{
    MusterWindow *window = test_pages_open(page, entities);
    g_autofree char *root = test_scratch_path("own");
    choose_install(window, root);
    g_assert_cmpint(muster_force_totals(test_window_force(window)).unscored, ==, 0);
    return window;
}

void test_own_close(MusterWindow *window)
{
    choose_install(window, NULL);
    test_window_close(window);
}
