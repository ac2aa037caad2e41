#include "support/engine/forces.h"
#include "support/engine/installs.h"
#include "support/support.h"

#include <muster/error.h>
#include <muster/generate.h>

#define KEPT_ENTITY \
    "<entity chassis='Avocet'  model='AVC-2L' odd='yes'><pilot gunnery='2' piloting='3' name='Keel'/>"

typedef struct {
    MusterLibrary *library;
    MusterForce *force;
    GPtrArray *designs;
    MusterGenerateRequest request;
} Bench;

static void bench_clear(Bench *bench)
{
    g_clear_pointer(&bench->designs, g_ptr_array_unref);
    g_clear_pointer(&bench->force, muster_force_unref);
    g_clear_pointer(&bench->library, muster_library_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, bench_clear)

/* Takes over LIBRARY, which may be NULL. LIST may be NULL. */
static Bench bench_new(MusterLibrary *library, const char *list)
{
    Bench bench = {library, .request = muster_generate_request_default()};
    if (!library)
        return bench;
    g_autoptr(MusterFilter) filter = muster_filter_new(library, MUSTER_EDITION_051);
    bench.force = test_force_new(library, list ? list : "<unit/>");
    bench.request.designs = bench.designs = muster_generate_list_designs(filter, NULL);
    bench.request.seed = 1;
    return bench;
}

static void ask(Bench *bench, int min_bv, int max_bv, int units, const char *faction, int year)
{
    bench->request.min_bv = min_bv;
    bench->request.max_bv = max_bv;
    bench->request.min_units = bench->request.max_units = units;
    bench->request.year = year;
    bench->request.faction =
        faction ? muster_availability_find_faction(muster_library_availability(bench->library), faction, NULL)
                : NULL;
}

static MusterProposal *try_roll(const Bench *bench, GError **error)
{
    g_autoptr(MusterProposal) start = muster_proposal_new(bench->force);
    return muster_proposal_roll(start, &bench->request, error);
}

static MusterProposal *roll(const Bench *bench)
{
    g_autoptr(GError) error = NULL;
    MusterProposal *proposal = try_roll(bench, &error);
    g_assert_no_error(error);
    g_assert_cmpint(muster_proposal_total(proposal), >=, bench->request.min_bv);
    g_assert_cmpint(muster_proposal_total(proposal), <=, bench->request.max_bv);
    return proposal;
}

static void apply(const Bench *bench, const MusterProposal *proposal)
{
    g_assert_true(muster_proposal_apply(proposal, bench->force, NULL));
    g_assert_cmpint(muster_force_totals(bench->force).bv, ==, muster_proposal_total(proposal));
}

static void roll_and_apply(const Bench *bench)
{
    g_autoptr(MusterProposal) proposal = roll(bench);
    apply(bench, proposal);
}

static void undo(const Bench *bench)
{
    g_assert_true(muster_document_undo(muster_force_document(bench->force)));
}

static void expect_refusal(const Bench *bench, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(try_roll(bench, &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE);
    if (!strstr(error->message, words))
        g_error("“%s” is not in: %s", words, error->message);
}

/* Caller frees. */
static char *describe(const MusterProposal *proposal)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < muster_proposal_count(proposal); i++) {
        const MusterRecruit *recruit = muster_proposal_recruit(proposal, i);
        g_string_append_printf(text, "%s %s %d;", recruit->name, recruit->pilot, recruit->bv);
    }
    return g_string_free(text, FALSE);
}

static void expect_lances(const Bench *bench, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < muster_force_lance_count(bench->force); i++) {
        const MusterLance *lance = muster_force_lance(bench->force, i);
        g_string_append_printf(text, "%s%s=%d", i ? ", " : "", lance->name, lance->unit_count);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_narrow_band_with_crews(void)
{
    g_auto(Bench) bench = bench_new(test_open_samples(), NULL);
    ask(&bench, 6000, 6030, 4, "FEN", 3060);
    bench.request.skill_spread = 1;
    bench.request.max_skill_gap = 1;
    for (bench.request.seed = 0; bench.request.seed < 40; bench.request.seed++) {
        g_autoptr(MusterProposal) proposal = roll(&bench), again = roll(&bench);
        g_autofree char *first = describe(proposal), *second = describe(again);
        g_assert_cmpstr(first, ==, second);
        apply(&bench, proposal);
        g_autoptr(GHashTable) chassis = g_hash_table_new(g_str_hash, g_str_equal);
        for (int i = 0; i < 4; i++) {
            const MusterUnit *unit = muster_force_unit(bench.force, i);
            g_assert_true(g_hash_table_add(chassis, (gpointer)unit->chassis));
            g_assert_cmpint(ABS(unit->value.gunnery - unit->value.piloting), <=, 1);
            g_assert_cmpint(ABS(unit->value.gunnery - 4), <=, 1);
            g_assert_cmpstr(unit->crew.seats[0].texts[MUSTER_SEAT_NAME], !=, "");
            g_assert_cmpstr(unit->chassis, !=, "Pangolin");
        }
        undo(&bench);
        g_assert_cmpint(muster_force_unit_count(bench.force), ==, 0);
    }
}

/* Each design should lead as many pairs as the exact odds of the pairs within the band say. */
static void test_weights_hold_within_a_band(void)
{
    enum {
        ROLLS = 1500,
        LEAST = 2300,
        MOST = 2600
    };
    g_auto(Bench) bench = bench_new(test_open_samples(), NULL);
    ask(&bench, LEAST, MOST, 2, "FEN", 3060);
    g_autoptr(MusterWeights) weights = muster_weights_new(muster_library_availability(bench.library),
                                                          bench.request.faction, 3060, MUSTER_ANY_RATING);
    guint count = bench.designs ? bench.designs->len : 0;
    g_assert_cmpuint(count, >, 2);
    g_autofree double *odds = g_new0(double, count), *seen = g_new0(double, count);
    double total = 0;
    for (guint i = 0; i < count * count; i++) {
        const MusterEntry *a = bench.designs->pdata[i / count], *b = bench.designs->pdata[i % count];
        int sum = a->bv[MUSTER_EDITION_051] + b->bv[MUSTER_EDITION_051];
        double pair = a != b && sum >= LEAST && sum <= MOST
                          ? muster_weights_of(weights, a) * muster_weights_of(weights, b)
                          : 0;
        odds[i / count] += pair;
        total += pair;
    }
    for (bench.request.seed = 0; bench.request.seed < ROLLS; bench.request.seed++) {
        g_autoptr(MusterProposal) proposal = roll(&bench);
        g_autofree char *text = describe(proposal);
        for (guint i = 0; i < count; i++)
            seen[i] += strstr(text, ((const MusterEntry *)bench.designs->pdata[i])->chassis) != NULL;
    }
    for (guint i = 0; i < count; i++)
        g_assert_cmpfloat_with_epsilon(seen[i] / (2 * ROLLS), odds[i] / total, 0.025);
}

static void test_structure(void)
{
    static const struct {
        const char *faction, *lances;
        int units;
    } cases[] = {
        {"FEN", "Fenland Union Company=9, Alpha Lance=4, Bravo Lance=5", 9},
        {"MOOR", "High Moor Compact Squadron=6, Alpha Troop=3, Bravo Troop=3", 6},
        {"SKUA", "Clan Skua Binary=10, Alpha Star=5, Bravo Star=5", 10},
        {"SKUA", "Alpha Star=3", 3},
    };
    g_auto(Bench) bench = bench_new(test_open_samples(), NULL);
    bench.request.repeat_chassis = true;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        ask(&bench, 0, 99999, cases[i].units, cases[i].faction, 3060);
        roll_and_apply(&bench);
        expect_lances(&bench, cases[i].lances);
        undo(&bench);
    }
}

static void test_kept_units_stay_intact(void)
{
    g_auto(Bench) bench = bench_new(
        test_open_samples(), "<unit>" KEPT_ENTITY "<Force force='Guard|7||'/></entity><!-- mine --></unit>");
    ask(&bench, 5500, 6000, 4, NULL, 0);
    roll_and_apply(&bench);
    g_autofree char *text = test_force_text(bench.force);
    g_assert_nonnull(strstr(text, KEPT_ENTITY "<Force force='Guard|7||'/></entity>"));
    g_assert_nonnull(strstr(text, "<!-- mine -->"));
    g_assert_null(strstr(strstr(text, "Avocet") + 1, "Avocet"));
    expect_lances(&bench, "Guard=4");

    g_autoptr(MusterProposal) same = roll(&bench);
    g_assert_cmpint(muster_proposal_stop_reason(same), ==, MUSTER_STOPPED_ALL_LOCKED);
    undo(&bench);
    g_assert_false(muster_proposal_apply(same, bench.force, NULL));
}

static void test_rerolls(void)
{
    g_auto(Bench) bench = bench_new(test_open_samples(), "<unit>" KEPT_ENTITY "</entity></unit>");
    ask(&bench, 3000, 9000, 4, NULL, 0);
    g_autoptr(MusterProposal) first = roll(&bench);
    g_autoptr(MusterProposal) second = muster_proposal_reroll(first, 2, &bench.request, NULL);
    for (int i = 0; i < 4; i++)
        g_assert_cmpint(muster_proposal_recruit(first, i)->design ==
                            muster_proposal_recruit(second, i)->design,
                        ==, i != 2);

    muster_proposal_set_locked(second, 0, false);
    muster_proposal_set_locked(second, 3, true);
    bench.request.seed++;
    g_autoptr(MusterProposal) third = muster_proposal_roll(second, &bench.request, NULL);
    g_assert_cmpstr(muster_proposal_recruit(third, 3)->pilot, ==, muster_proposal_recruit(first, 3)->pilot);
    apply(&bench, third);
    g_autofree char *text = test_force_text(bench.force);
    g_assert_null(strstr(text, "Keel"));
    expect_lances(&bench, "Alpha Lance=4");
}

static void test_too_long_a_list_to_add_to(void)
{
    g_autoptr(GString) list = g_string_new("<unit>");
    for (int i = 0; i <= MUSTER_MOST_GENERATED; i++)
        g_string_append(list, KEPT_ENTITY "</entity>");
    g_auto(Bench) bench = bench_new(test_open_samples(), g_string_append(list, "</unit>")->str);
    ask(&bench, 0, 9000000, MUSTER_MOST_GENERATED, NULL, 0);
    expect_refusal(&bench, "at most 500 units, and 501 are locked");
}

static void test_refusals_say_what_to_loosen(void)
{
    g_auto(Bench) bench = bench_new(test_open_samples(), "<unit>" KEPT_ENTITY "</entity></unit>");
    ask(&bench, 0, 1000, 4, NULL, 0);
    expect_refusal(&bench, "locked units alone");
    ask(&bench, 0, 3000, 4, NULL, 0);
    expect_refusal(&bench, "cheapest");
    ask(&bench, 50000, 60000, 4, NULL, 0);
    expect_refusal(&bench, "dearest");
    ask(&bench, 0, 60000, 20, NULL, 0);
    expect_refusal(&bench, "repeated chassis");
    ask(&bench, 3500, 3500, 2, NULL, 0);
    expect_refusal(&bench, "Widen the value band");
    ask(&bench, 0, 60000, 4, NULL, 2000);
    expect_refusal(&bench, "later year");
    ask(&bench, 0, 60000, 4, "SKUA", 3000);
    expect_refusal(&bench, "3040–");
    ask(&bench, 0, 60000, 4, NULL, 0);
    bench.request.max_skill_gap = 0;
    expect_refusal(&bench, "gap");
}

static void test_event(void)
{
    static const char rules[] =
        "[Event]\nmax-bv = 5000\nmax-units = 4\nmax-year = 3000\nmax-jump = 0\nbest-skill = 4\n";
    g_autoptr(GBytes) text = g_bytes_new_static(rules, strlen(rules));
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterEvent) event = muster_event_parse(text, "rules", &error);
    g_assert_no_error(error);
    g_auto(Bench) bench = bench_new(test_open_samples(), NULL);
    bench.request.event = event;
    bench.request.skill_spread = 2;
    for (bench.request.seed = 0; bench.request.seed < 20; bench.request.seed++) {
        g_autoptr(MusterProposal) proposal = roll(&bench);
        g_assert_cmpint(muster_proposal_total(proposal), <=, 5000);
        g_assert_cmpint(muster_proposal_count(proposal), <=, 4);
        for (int i = 0; i < muster_proposal_count(proposal); i++) {
            const MusterRecruit *recruit = muster_proposal_recruit(proposal, i);
            g_assert_true(muster_event_allows_design(event, recruit->design));
            g_assert_cmpint(MIN(recruit->gunnery, recruit->piloting), >=, 4);
        }
    }
}

static void expect_formation(Bench *bench, const char *name)
{
    const MusterFormation *formation = bench->request.formation = muster_formation_find(name, NULL);
    g_autoptr(MusterProposal) proposal = roll(bench);
    int size = muster_formation_info(formation)->aerospace ? 6 : 4;
    for (int first = 0; first < muster_proposal_count(proposal); first += size) {
        MusterMember members[6];
        for (int i = 0; i < size; i++)
            members[i] = muster_formation_member_of_design(
                formation, muster_proposal_recruit(proposal, first + i)->design);
        g_assert_true(muster_formation_is_met(formation, members, size));
    }
}

static void test_formation(void)
{
    g_auto(Bench) bench = bench_new(test_open_samples(), NULL);
    ask(&bench, 0, 20000, 8, NULL, 0);
    bench.request.repeat_chassis = true;
    expect_formation(&bench, "assault");
    expect_formation(&bench, "order");

    roll_and_apply(&bench);
    bench.request.formation = muster_formation_find("artillery-fire", NULL);
    expect_refusal(&bench, "Artillery Fire");
}

static void test_without_tables_and_with_name_lists(void)
{
    test_install_write_mek("install/data/mekfiles/a.mtf", "Auk", "1");
    test_install_write("install/data/names/femaleGivenNames.csv", "Ethnic Code,Name,Weight\r\n2,Zoë,1\r\n");
    test_install_write("install/data/names/maleGivenNames.csv", "Ethnic Code,Name,Weight\r\n2,Zoë,1\r\n");
    test_install_write("install/data/names/surnames.csv", "Ethnic Code,Name,Weight\n1,Other,1\n2,Reed,1\n");
    g_auto(Bench) bench = bench_new(test_install_open("install"), NULL);
    g_autoptr(MusterProposal) proposal = roll(&bench);
    g_assert_cmpstr(muster_proposal_recruit(proposal, 0)->pilot, ==, "Zoë Reed");
    g_assert_nonnull(strstr(muster_proposal_notes(proposal)[0], "no availability tables"));
}

static void test_corpus_structures(void)
{
    static const struct {
        const char *faction, *lance;
        int size;
    } cases[] = {{"FS", "Alpha Lance", 4},    {"CJF", "Alpha Star", 5},     {"CW", "Alpha Star", 5},
                 {"CS", "Alpha Level II", 6}, {"WOB", "Alpha Level II", 6}, {"MH", "Alpha Century", 5}};
    g_auto(Bench) bench = bench_new(test_open_corpus_library(), NULL);
    for (gsize i = 0; bench.library && i < G_N_ELEMENTS(cases); i++) {
        ask(&bench, cases[i].size * 3000, cases[i].size * 3003, cases[i].size * 2, cases[i].faction, 3067);
        roll_and_apply(&bench);
        g_assert_cmpstr(muster_force_unit(bench.force, 0)->lance->name, ==, cases[i].lance);
        g_assert_cmpint(muster_force_unit(bench.force, 0)->lance->unit_count, ==, cases[i].size);
        undo(&bench);
    }
}

/* KEY may be NULL. */
static void choose_designs(Bench *bench, const char *key, const char *value)
{
    g_autoptr(MusterFilter) filter = muster_filter_new(bench->library, MUSTER_EDITION_051);
    g_assert_true(!key || muster_filter_add(filter, key, value, NULL));
    g_ptr_array_unref(bench->designs);
    bench->request.designs = bench->designs = muster_generate_list_designs(filter, bench->request.formation);
}

static void test_corpus_other_types(void)
{
    g_auto(Bench) bench = bench_new(test_open_corpus_library(), NULL);
    if (!bench.library)
        return;
    choose_designs(&bench, "type", "vehicle");
    ask(&bench, 8000, 40000, 14, "SOC", 3072);
    roll_and_apply(&bench);
    g_assert_cmpint(muster_force_unit(bench.force, 0)->lance->unit_count, ==, 7);
    undo(&bench);

    choose_designs(&bench, "type", "battle-armor");
    ask(&bench, 0, 9000, 3, "CW", 3060);
    roll_and_apply(&bench);
    g_assert_cmpint(muster_force_unit(bench.force, 0)->design->family, ==, MUSTER_FAMILY_BATTLE_ARMOR);
    undo(&bench);

    bench.request.formation = muster_formation_find("interceptor-squadron", NULL);
    choose_designs(&bench, NULL, NULL);
    ask(&bench, 6000, 9000, 6, "FS", 3060);
    expect_formation(&bench, "interceptor-squadron");

    /* The faction has just one chassis in the role. */
    bench.request.formation = muster_formation_find("fire-support-squadron", NULL);
    expect_refusal(&bench, "repeated chassis");
    bench.request.repeat_chassis = true;
    expect_formation(&bench, "fire-support-squadron");
}

static void expect_arms_apart(const Bench *bench, const MusterProposal *proposal)
{
    apply(bench, proposal);
    for (int i = 0; i < muster_force_unit_count(bench->force); i++) {
        for (int j = 0; j < i; j++) {
            const MusterUnit *first = muster_force_unit(bench->force, i),
                             *second = muster_force_unit(bench->force, j);
            g_assert_true(first->lance != second->lance || first->design->family == second->design->family);
        }
    }
}

static void test_corpus_fighters_keep_apart(void)
{
    g_auto(Bench) bench = bench_new(test_open_corpus_library(), NULL);
    if (!bench.library)
        return;
    choose_designs(&bench, "type", "mek,fighter");
    for (bench.request.seed = 0; bench.request.seed < 8; bench.request.seed++) {
        ask(&bench, 0, 60000, 11, bench.request.seed % 2 ? "FS" : NULL, 3067);
        g_autoptr(MusterProposal) proposal = roll(&bench);
        g_autoptr(MusterProposal) changed = muster_proposal_reroll(proposal, 10, &bench.request, NULL);
        expect_arms_apart(&bench, changed);
        ask(&bench, 0, 90000, 18, "FS", 3067);
        g_autoptr(MusterProposal) larger = roll(&bench);
        expect_arms_apart(&bench, larger);
        undo(&bench);
        undo(&bench);
    }
}

static void test_corpus_rare_squadrons(void)
{
    static const char *const names[] = {"electronic-warfare-squadron", "transport-squadron"};
    g_auto(Bench) bench = bench_new(test_open_corpus_library(), NULL);
    for (gsize i = 0; bench.library && i < G_N_ELEMENTS(names); i++) {
        bench.request.formation = muster_formation_find(names[i], NULL);
        choose_designs(&bench, NULL, NULL);
        ask(&bench, 0, 30000, 6, NULL, 0);
        expect_formation(&bench, names[i]);
        /* The tables call most of its transports support machines. */
        ask(&bench, 0, 30000, 6, "WOB", 3075);
        expect_formation(&bench, names[i]);
    }
}

static void test_corpus_networks(void)
{
    g_auto(Bench) bench = bench_new(test_open_corpus_library(), NULL);
    if (!bench.library)
        return;
    choose_designs(&bench, "equipment", "ISC3iUnit");
    ask(&bench, 0, 30000, 6, "WOB", 3070);
    roll_and_apply(&bench);
    g_assert_cmpint(muster_force_unit(bench.force, 0)->link.members, ==, 6);
    undo(&bench);

    ask(&bench, 8900, 9000, 6, "WOB", 3070);
    roll_and_apply(&bench);
    g_assert_cmpint(muster_force_unit(bench.force, 0)->link.members, ==, 0);
}

static void test_corpus_formations(void)
{
    static const char *const names[] = {"assault", "battle", "fire", "command", "recon", "striker/cavalry"};
    g_auto(Bench) bench = bench_new(test_open_corpus_library(), NULL);
    for (gsize i = 0; bench.library && i < G_N_ELEMENTS(names); i++) {
        ask(&bench, 17000, 17170, 12, "LA", 3067);
        expect_formation(&bench, names[i]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/generate/narrow-band-with-crews", test_narrow_band_with_crews);
    g_test_add_func("/generate/weights-hold-within-a-band", test_weights_hold_within_a_band);
    g_test_add_func("/generate/structure", test_structure);
    g_test_add_func("/generate/kept-units-stay-intact", test_kept_units_stay_intact);
    g_test_add_func("/generate/rerolls", test_rerolls);
    g_test_add_func("/generate/refusals-say-what-to-loosen", test_refusals_say_what_to_loosen);
    g_test_add_func("/generate/event", test_event);
    g_test_add_func("/generate/formation", test_formation);
    g_test_add_func("/generate/without-tables-and-with-name-lists", test_without_tables_and_with_name_lists);
    g_test_add_func("/generate/corpus-structures", test_corpus_structures);
    g_test_add_func("/generate/corpus-other-types", test_corpus_other_types);
    g_test_add_func("/generate/corpus-fighters-keep-apart", test_corpus_fighters_keep_apart);
    g_test_add_func("/generate/corpus-rare-squadrons", test_corpus_rare_squadrons);
    g_test_add_func("/generate/corpus-networks", test_corpus_networks);
    g_test_add_func("/generate/corpus-formations", test_corpus_formations);
    g_test_add_func("/generate/too-long-a-list-to-add-to", test_too_long_a_list_to_add_to);
    return g_test_run();
}
