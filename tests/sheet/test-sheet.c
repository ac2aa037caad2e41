#include "support/engine/forces.h"
#include "support/support.h"

#include <muster/review.h>
#include <muster/roster.h>
#include <muster/sheet.h>

#define UNIT(chassis, model, inside) "<entity chassis='" chassis "' model='" model "'>" inside "</entity>"
#define LIST(units) "<unit version='0.50.07'>" units "</unit>"

static MusterSheet *sheet_of(MusterLibrary *library, const char *text, const char *settings)
{
    g_autoptr(MusterForce) force = test_force_new(library, text);

    if (settings)
        test_force_set(force, 0, settings);
    return muster_sheet_new(muster_force_unit(force, 0), MUSTER_EDITION_051);
}

/* Asserts that one line of the weapons reads so. */
static void expect_weapon(const MusterSheet *sheet, const char *expected)
{
    g_autoptr(GString) all = g_string_new(NULL);

    for (guint i = 0; i < sheet->weapons->len; i++) {
        const MusterSheetWeapon *line = &g_array_index(sheet->weapons, MusterSheetWeapon, i);

        g_string_append_printf(all, "[%d|%s|%s|%s|%s|%s/%s/%s/%s%s]", line->count, line->name, line->location,
                               line->heat, line->damage, line->brackets[0], line->brackets[1],
                               line->brackets[2], line->brackets[3], line->lost ? "|lost" : "");
    }
    if (!strstr(all->str, expected))
        g_error("%s is not among %s", expected, all->str);
}

static void expect_row(const GArray *charts, guint chart_index, int row, const char *start)
{
    const MusterSheetChart *chart = &g_array_index(charts, MusterSheetChart, chart_index);
    g_autoptr(GString) cells = g_string_new(NULL);

    for (int i = 0; i < chart->column_count; i++)
        g_string_append_printf(cells, "%s,", chart->rows[row].cells[i]);
    g_assert_cmpstr(g_string_truncate(cells, strlen(start))->str, ==, start);
}

static void test_damaged_mek(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterSheet) sheet = sheet_of(library, LIST(UNIT("Capercaillie", "CPC-9A", "")),
                                            "slot.RT.1=destroyed;shots.RT.11=2;slot.LL.1=destroyed");
    const MusterSheetFigure *walk = &g_array_index(sheet->figures, MusterSheetFigure, 0);
    int partly_spent = 0;

    expect_weapon(sheet, "[1|AC/20|RT|7|20|–/3/6/9|lost]");
    expect_weapon(sheet, "[1|PPC|RA|10|10|3/6/12/18]");
    expect_weapon(sheet, "[1|SRM 6|LT|4|6 × 2|–/3/6/9]");
    g_assert_cmpstr(walk->value, ==, "2");
    g_assert_cmpstr(walk->built, ==, "of 3");
    g_assert_cmpuint(sheet->bins->len, ==, 4);
    for (guint i = 0; i < sheet->bins->len; i++) {
        const MusterSheetTrack *bin = &g_array_index(sheet->bins, MusterSheetTrack, i);

        partly_spent += bin->left == 2 && bin->full == 5;
    }
    g_assert_cmpint(partly_spent, ==, 1);
    expect_row(sheet->charts, 0, 0, ",,,,,−1,−1,−1,−1,−1,−2,");
    expect_row(sheet->charts, 0, 2, ",,,,,,,,,,,,,,4+,4+,4+,4+,6+,6+,6+,6+,8+,8+,8+,8+,10+,10+,10+,10+,Off,");
}

static void test_blows_and_tables(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterSheet) whole = sheet_of(library, LIST(UNIT("Capercaillie", "CPC-9A", "")), NULL);
    g_autoptr(MusterSheet) lame = sheet_of(library, LIST(UNIT("Capercaillie", "CPC-9A", "")),
                                           "slot.LL.2=destroyed;slot.RA.1=destroyed");
    g_autoptr(MusterSheet) hipless =
        sheet_of(library, LIST(UNIT("Capercaillie", "CPC-9A", "")), "slot.RL.1=destroyed");

    expect_weapon(whole, "[1|Punch|LA, RA||10|///][1|Kick|LL, RL||19|///]");
    expect_weapon(lame, "[1|Punch|LA, RA||10, –|///][1|Kick|LL, RL||9, 19|///]");
    expect_weapon(hipless, "[1|Kick|LL, RL||–|///|lost]");
    expect_row(whole->tables, 0, 0, "LT*,LL,LA,LA,LL,LT,CT,RT,RA,RL,HD,");
    expect_row(whole->tables, 0, 1, "CT*,RA,RA,RL,RT,CT,LT,LL,LA,LA,HD,");
    expect_row(whole->tables, 0, 2, "RT*,RL,RA,RA,RL,RT,CT,LT,LA,LL,HD,");
    expect_row(whole->tables, 1, 0, "2,2,3,3,4,4,4,5,5,6,6,");
}

static void test_platoon(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterSheet) sheet = sheet_of(library, LIST(UNIT("Levy Platoon", "(Rifle)", "")), NULL);

    expect_row(sheet->charts, 0, 0, "1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,");
    expect_row(sheet->charts, 1, 0, "−2,0,+2,+4,");
    g_assert_false(sheet->has_wounds);
    expect_row(sheet->tables, 0, 18, "6,6,9,12,12,12,12,16,16,20,20,");
}

static void test_special_weapons(void)
{
    static const char *const cases[][2] = {
        {LIST(UNIT("Hatchetman", "HCT-3F", "")), "[1|Hatchet|RA||9|///]"},
        {LIST(UNIT("Atlas", "AS7-D", "")), "[2|Medium Laser|CT (R)|3|5|–/3/6/9]"},
        {LIST(UNIT("Mad Cat (Timber Wolf)", "E", "")), "[0|high explosive|||9 × 3|–/3/6/9]"},
        {LIST(UNIT("Shilone", "SL-17", "")), "[1|LRM 20|NOS|6||12/12/12/–]"},
    };
    g_autoptr(MusterLibrary) library = test_open_corpus_library();

    for (gsize i = 0; library && i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterSheet) sheet = sheet_of(library, cases[i][0], NULL);

        expect_weapon(sheet, cases[i][1]);
    }
}

static void test_one_shot_rounds_are_pooled(void)
{
    g_autoptr(MusterLibrary) library = test_open_corpus_library();
    if (!library)
        return;
    g_autoptr(MusterSheet) sheet = sheet_of(library, LIST(UNIT("Longbow", "LGB-0H", "")), NULL);

    g_assert_cmpuint(sheet->bins->len, ==, 4);
    g_assert_cmpint(g_array_index(sheet->bins, MusterSheetTrack, 0).full, ==, 10);
}

static void test_roster_text(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterForce) force = test_force_new(
        library,
        LIST(UNIT(
            "Capercaillie", "CPC-9A",
            "<pilot name='Two&#10;Lines' nick='Anvil' gunnery='3' piloting='4'/><Force force='Aces|1||'/>")
                 UNIT("Nothing", "N", "") UNIT("Pangolin", "PGN-5Q", "")));
    const MusterValue *value = &muster_force_unit(force, 0)->value;
    g_autofree char *text = muster_roster_dup_text(force, (int[]){0, 1}, 2, "Title");
    g_autofree char *expected = g_strdup_printf(
        "Title\n\nAces: %d BV\n• Capercaillie CPC-9A — Two Lines “Anvil” 3/4 — %d BV (base %d)\n\n"
        "No lance: 0 BV\n• Nothing N — 4/5 — not counted\n\n"
        "Total: %d BV adjusted, %d base\n1 unit, 95 tons. Rules: MegaMek 0.51\n",
        value->bv, value->bv, value->bv_base, value->bv, value->bv_base);
    MusterTotals totals;

    g_assert_cmpstr(text, ==, expected);
    g_array_unref(muster_roster_list(force, NULL, 0, &totals));
    g_assert_cmpint(totals.bv, ==, muster_force_totals(force).bv);
    g_assert_cmpint(totals.unscored, ==, 1);
}

static void test_endless_abilities_are_cut_short(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(GString) abilities = g_string_new("first");
    for (int i = 0; i < 5000; i++)
        g_string_append_printf(abilities, "::a%d", i);
    g_autofree char *list =
        g_strdup_printf(LIST(UNIT("Dunlin", "DNL-1A", "<pilot advantages='%s'/>")), abilities->str);
    g_autoptr(MusterSheet) sheet = sheet_of(library, list, NULL);

    g_assert_nonnull(strstr(sheet->notes, "Abilities: first, a0, "));
    g_assert_true(g_str_has_suffix(sheet->notes, "a198, …"));
}

static void test_totals_past_an_int(void)
{
    g_autoptr(MusterLibrary) library = test_open_corpus_library();
    if (!library)
        return;
    g_autoptr(GString) fleet = g_string_new("<unit>");
    for (int i = 0; i < 6000; i++)
        g_string_append(fleet, UNIT("Leviathan III Battleship", "", ""));
    g_autoptr(MusterForce) force = test_force_new(library, g_string_append(fleet, "</unit>")->str);
    g_autoptr(MusterReview) review = muster_review_new(force, NULL, 0);
    g_autoptr(GArray) no_jobs = muster_force_best_repairs(force, NULL, 0, 0);
    MusterTotals totals, expected = muster_force_totals(force);

    g_assert_cmpint((gint64)6000 * muster_force_unit(force, 0)->value.bv, >, G_MAXINT);
    g_array_unref(muster_roster_list(force, NULL, 0, &totals));
    g_assert_cmpint(totals.bv, ==, expected.bv);
    g_assert_cmpint(review->bv_base, ==, expected.bv_base);
    g_assert_cmpint(muster_review_forecast(review, no_jobs).total_after, ==, expected.bv);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/sheet/damaged-mek", test_damaged_mek);
    g_test_add_func("/sheet/blows-and-tables", test_blows_and_tables);
    g_test_add_func("/sheet/platoon", test_platoon);
    g_test_add_func("/sheet/special-weapons", test_special_weapons);
    g_test_add_func("/sheet/one-shot-rounds-are-pooled", test_one_shot_rounds_are_pooled);
    g_test_add_func("/sheet/roster-text", test_roster_text);
    g_test_add_func("/sheet/totals-past-an-int", test_totals_past_an_int);
    g_test_add_func("/sheet/endless-abilities-are-cut-short", test_endless_abilities_are_cut_short);
    return g_test_run();
}
