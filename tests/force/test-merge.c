#include "transport/lift.h"

#define LIFT                                                                                                 \
    HOVER " externalId='h' camoFileName='Own.png' camoCategory='Sea/'><pilot externalId='p'/><Game id='1'/>" \
          "<Force force='Wing|1|Sea/|Grey.png||Lift|2||'/></entity>" PLATOON                                 \
          "><!-- kept --><Conveyance id='1'/><Game id='2'/></entity>" MASTER " c3UUID='m'/>" SLAVE           \
          " c3UUID='s' c3MasterIs='m'/>"

static void merge(MusterForce *force, const char *text, guint expected)
{
    g_autoptr(MusterForce) source = test_force_new(NULL, text);
    g_autoptr(GArray) added = muster_force_merge(force, source, NULL);

    g_assert_cmpuint(added ? added->len : 0, ==, expected);
}

static void test_clashing_ids_are_renewed(void)
{
    g_autoptr(MusterForce) force = list_of(LIFT);
    g_autofree char *before = test_force_text(force);

    merge(force, before, 4);
    g_assert_cmpint(UNIT(1)->carrier, ==, 0);
    g_assert_cmpint(UNIT(5)->carrier, ==, 4);
    g_assert_cmpint(UNIT(3)->link.master, ==, 2);
    g_assert_cmpint(UNIT(7)->link.master, ==, 6);
    g_assert_cmpstr(UNIT(4)->id, !=, "h");
    g_assert_cmpstr(UNIT(4)->camo.file, ==, "Own.png");
    g_assert_cmpint(muster_force_lance_count(force), ==, 4);
    assert_says(force, "Wing|3|Sea/|Grey.png||Lift|4||");

    g_assert_true(muster_document_undo(muster_force_document(force)));
    g_autofree char *after = test_force_text(force);
    g_assert_cmpstr(after, ==, before);
}

static void test_other_ids_are_kept(void)
{
    g_autoptr(MusterForce) force = list_of(TANK "/>");

    merge(force, "<unit>" LIFT "</unit>", 4);
    assert_says(force, LIFT);
}

static void test_dangling_links_catch_nobody(void)
{
    g_autoptr(MusterForce) force =
        list_of(SQUAD "><Conveyance id='1'/></entity>" HOVER "><Game id='9'/></entity>");

    merge(force, "<unit>" LIFT SQUAD "><Conveyance id='9'/></entity></unit>", 5);
    g_assert_cmpint(UNIT(0)->carrier, ==, MUSTER_NO_UNIT);
    g_assert_cmpint(UNIT(3)->carrier, ==, 2);
    g_assert_cmpint(UNIT(3)->game_id, ==, 2);
    g_assert_cmpint(UNIT(6)->carrier, ==, MUSTER_NO_UNIT);
}

static void test_what_is_brought(void)
{
    g_autoptr(MusterForce) force = list_of("");

    merge(force, "<unit/>", 0);
    merge(force, "<unit><entity", 0);
    merge(force, "<record><survivors>" TANK "/></survivors><salvage>" HEAVY "/></salvage></record>", 1);
    merge(force, PLATOON "/>", 1);
    g_assert_cmpint(muster_force_totals(force).scored, ==, 2);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/merge/clashing-ids-are-renewed", test_clashing_ids_are_renewed);
    g_test_add_func("/merge/other-ids-are-kept", test_other_ids_are_kept);
    g_test_add_func("/merge/dangling-links-catch-nobody", test_dangling_links_catch_nobody);
    g_test_add_func("/merge/what-is-brought", test_what_is_brought);
    return g_test_run();
}
