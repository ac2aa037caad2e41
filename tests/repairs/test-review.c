#include "repair-lists.h"

#define assert_holds(text, part) g_assert_nonnull(strstr(text, part))

static MusterForce *force_of(const char *text)
{
    g_autoptr(MusterLibrary) library = test_open_samples();

    return test_force_new(library, text);
}

static MusterForce *next_mission(MusterForce *force, const int *salvage, int count)
{
    g_autoptr(MusterReview) review = muster_review_new(force, salvage, count);
    g_autoptr(MusterDocument) document = muster_review_next_mission(review, NULL);

    g_assert_nonnull(document);
    return muster_force_new(document, muster_force_library(force), muster_force_edition(force));
}

static void test_totals_cover_the_kept(void)
{
    g_autoptr(MusterForce) force = sample_result();
    g_autoptr(MusterReview) own = muster_review_new(force, NULL, 0);
    g_autoptr(MusterReview) with_salvage = muster_review_new(force, EACH(3, 4, 6, 99));
    int armor = 0, totalled = 0;
    gint64 cost = 0;

    g_assert_cmpint(own->kept->len, ==, 3);
    g_assert_cmpint(with_salvage->kept->len, ==, 4);
    for (int i = 0; i < 4; i++) {
        g_autoptr(GArray) list = muster_force_list_repairs(force, UNIT(i));
        armor += amount_of(list, MUSTER_REPAIR_ARMOR);
        cost += muster_repairs_cost(list);
    }
    for (guint i = 0; i < with_salvage->parts->len; i++) {
        const MusterPart *part = with_salvage->parts->pdata[i];
        totalled += part->kind == MUSTER_REPAIR_ARMOR ? part->amount : 0;
    }
    g_assert_cmpint(totalled, ==, armor);
    g_assert_cmpint(with_salvage->cost, ==, cost);
    g_assert_cmpint(own->cost, <, cost);
}

static void test_crews_are_told_of(void)
{
    static const char *const lines[] = {"Command One, 2 wounds · 1 kill",
                                        "Command Two",
                                        "Command Three · 1 kill",
                                        "Raider One · Ejected",
                                        "Ejected · picked up by Corncrake CRK-7B",
                                        "Raider Two",
                                        "Command Four, dead"};
    g_autoptr(MusterForce) force = sample_result();
    g_autoptr(MusterReview) review = muster_review_new(force, NULL, 0);

    for (int i = 0; i < (int)G_N_ELEMENTS(lines); i++) {
        g_autofree char *line = muster_review_dup_crew(review, UNIT(i));
        g_assert_cmpstr(line, ==, lines[i]);
        g_assert_cmpint(muster_unit_needs_crew(UNIT(i)), ==, i == 3 || i == 6);
    }
}

static void test_elements_are_carried_over_intact(void)
{
    g_autoptr(MusterForce) force = sample_result();
    g_autoptr(MusterForce) next = next_mission(force, EACH(4, 5, 6));
    g_autofree char *text = test_force_text(next);
    const int carried[] = {0, 1, 2, 5};

    assert_holds(text, "<unit version=\"0.49.0\">");
    g_assert_cmpint(muster_force_unit_count(next), ==, G_N_ELEMENTS(carried));
    for (gsize i = 0; i < G_N_ELEMENTS(carried); i++) {
        g_autofree char *source = muster_element_dup_source(muster_force_unit_element(force, carried[i]));
        assert_holds(text, source);
    }
}

static void test_links_to_the_lost_are_dropped(void)
{
    g_autoptr(MusterForce) record =
        force_of("<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<record><survivors>" SLAVE
                 " c3UUID='a' c3MasterIs='lost'/>" SLAVE " c3UUID='b' c3MasterIs='m'/>" MASTER
                 " c3UUID='m'/>" PLATOON "><Conveyance id='9'/></entity>"
                 "<entity chassis='Pilot' model='On foot'/><entity chassis='Unheard Of' model='R\xEDos' "
                 "odd='kept'/></survivors>"
                 "<allies>" TANK "><Game id='9'/></entity></allies><devastated>" MASTER
                 " c3UUID='lost'/></devastated></record>");
    g_autoptr(MusterForce) force = next_mission(record, EACH(6, 7));

    g_assert_cmpint(muster_force_unit_count(force), ==, 5);
    assert_lacks(force, "lost");
    assert_lacks(force, "Conveyance");
    assert_lacks(force, "On foot");
    assert_says(force, "model='Ríos' odd='kept'");
    g_assert_cmpint(UNIT(1)->link.master, ==, 2);
}

static void test_no_survivor_is_no_list(void)
{
    g_autoptr(MusterForce) force = force_of("<record><salvage>" HEAVY "/></salvage></record>");
    g_autoptr(MusterReview) review = muster_review_new(force, NULL, 0);
    g_autoptr(GError) error = NULL;

    g_assert_null(muster_review_next_mission(review, &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE);
}

static void test_file_text_stays_text(void)
{
    g_autoptr(MusterForce) force = force_of(
        "<record><survivors>" HEAVY "><pilot gunnery='4' piloting='5' name='=1+1,&lt;b>*x*&#10;# y'/>"
        "<location index='0'><armor points='1'/></location></entity><entity chassis='@cmd' "
        "model='[a](b)'/></survivors></record>");
    g_autoptr(MusterReview) review = muster_review_new(force, NULL, 0);
    g_autofree char *text = muster_review_export(review, MUSTER_REPORT_TEXT, true);
    g_autofree char *markdown = muster_review_export(review, MUSTER_REPORT_MARKDOWN, true);
    g_autofree char *csv = muster_review_export(review, MUSTER_REPORT_CSV, true);

    assert_holds(text, "=1+1,<b>*x* # y\n");
    assert_holds(markdown, "|---|--:|--:|--:|--:|\n| Armour, head | 0 | 6 points |");
    g_assert_null(strstr(markdown, "<b>"));
    g_assert_null(strstr(markdown, "*x*"));
    g_assert_null(strstr(markdown, "[a](b)"));
    assert_holds(csv, ",\"'=1+1,");
    assert_holds(csv, ",'@cmd");
    assert_holds(csv, ",Head,armor,Armour,6,");
}

static void test_negative_figures_stay_numbers(void)
{
    g_autoptr(MusterForce) force = list_of(HEAVY "/>");

    test_force_set(force, 0, "strip=ammunition;slot.RT.1=destroyed");
    g_autoptr(MusterReview) review = muster_review_new(force, NULL, 0);
    g_autofree char *csv = muster_review_export(review, MUSTER_REPORT_CSV, false);
    assert_holds(csv, "AC/20 Ammo,5,-");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/review/totals-cover-the-kept", test_totals_cover_the_kept);
    g_test_add_func("/review/crews-are-told-of", test_crews_are_told_of);
    g_test_add_func("/review/elements-are-carried-over-intact", test_elements_are_carried_over_intact);
    g_test_add_func("/review/links-to-the-lost-are-dropped", test_links_to_the_lost_are_dropped);
    g_test_add_func("/review/no-survivor-is-no-list", test_no_survivor_is_no_list);
    g_test_add_func("/review/file-text-stays-text", test_file_text_stays_text);
    g_test_add_func("/review/negative-figures-stay-numbers", test_negative_figures_stay_numbers);
    return g_test_run();
}
