#include "support/command.h"
#include "support/engine/forces.h"
#include "support/support.h"

#include <muster/error.h>
#include <muster/fit.h>

#define MOST_UNITS 4
#define SKILLS (MUSTER_MAX_SKILL + 1)

static MusterForce *open_sample(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autofree char *path = test_source_path("data/sample/sample-force.mul");

    return test_force_load(library, path);
}

static MusterForce *random_force(const GPtrArray *entries, MusterLibrary *library, GRand *random, int count)
{
    MusterForce *force = muster_force_new_empty(library, MUSTER_EDITION_051);

    muster_force_begin(force, "Fill");
    for (int i = 0; i < count; i++) {
        const MusterEntry *entry = entries->pdata[g_rand_int_range(random, 0, (int)entries->len)];
        muster_force_add(force, muster_library_load(library, entry, NULL), MUSTER_NO_UNIT, NULL);
        int gunnery = g_rand_int_range(random, 2, 7), piloting = g_rand_int_range(random, 2, 7);
        muster_force_set_skills(force, &i, 1, MUSTER_EVERY_SEAT, gunnery, piloting, NULL);
    }
    muster_force_end(force, TRUE);
    return force;
}

static int squared_change(const MusterUnit *unit, int gunnery, int piloting)
{
    const int *now = unit->crew.seats[0].numbers;

    return (gunnery - now[MUSTER_SEAT_GUNNERY]) * (gunnery - now[MUSTER_SEAT_GUNNERY]) +
           (piloting - now[MUSTER_SEAT_PILOTING]) * (piloting - now[MUSTER_SEAT_PILOTING]);
}

typedef struct {
    int total, effort;
} Pick;

/* As docs/formations.md defines it. */
static Pick pick_of(MusterForce *force, const MusterUnit *unit, int gunnery, int piloting)
{
    bool piloting_counts = muster_rated_piloting(unit->design, unit->condition, -1) < 0;

    return (Pick){muster_force_value_with_skills(force, unit->index, gunnery, piloting),
                  SKILLS * squared_change(unit, gunnery, piloting) +
                      (piloting_counts ? ABS(gunnery - piloting) : 0)};
}

static GArray *list_picks(MusterForce *force, int index, const MusterFitLimits *limits)
{
    const MusterUnit *unit = muster_force_unit(force, index);
    const int *now = unit->crew.seats[0].numbers;
    bool locked = limits->locked_count > 0 && limits->locked[0] == index;
    bool piloting_counts = muster_rated_piloting(unit->design, unit->condition, -1) < 0;
    GArray *picks = g_array_new(FALSE, FALSE, sizeof(Pick));

    for (int i = 0; i < SKILLS * SKILLS; i++) {
        int gunnery = i / SKILLS, piloting = i % SKILLS, second = piloting_counts ? piloting : gunnery;
        bool same = gunnery == now[MUSTER_SEAT_GUNNERY] && piloting == now[MUSTER_SEAT_PILOTING];
        bool within = MIN(gunnery, second) >= limits->best && MAX(gunnery, second) <= limits->worst &&
                      ABS(gunnery - second) <= limits->gap;
        Pick pick = pick_of(force, unit, gunnery, piloting);
        if (locked ? same : within && (piloting_counts || piloting == now[MUSTER_SEAT_PILOTING]))
            g_array_append_val(picks, pick);
    }
    return picks;
}

/* Its total is -1 if nothing fits. */
static Pick try_everything(MusterForce *force, const MusterFitLimits *limits, int cap)
{
    g_autoptr(GPtrArray) slates = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    Pick best = {-1};
    guint ways = 1;

    for (int i = 0; i < muster_force_unit_count(force); i++) {
        GArray *picks = list_picks(force, i, limits);
        ways *= picks->len;
        g_ptr_array_add(slates, picks);
    }
    for (guint way = 0; way < ways; way++) {
        Pick sum = {0};
        for (guint i = 0, rest = way; i < slates->len; i++) {
            const GArray *picks = slates->pdata[i];
            sum.total += g_array_index(picks, Pick, rest % picks->len).total;
            sum.effort += g_array_index(picks, Pick, rest % picks->len).effort;
            rest /= picks->len;
        }
        if (sum.total <= cap &&
            (sum.total > best.total || (sum.total == best.total && sum.effort < best.effort)))
            best = sum;
    }
    return best;
}

static void assert_equals_search(MusterForce *force, const MusterFitLimits *limits, int cap)
{
    g_autoptr(MusterFit) fit = muster_fit_new(force, limits, NULL);
    Pick best = try_everything(force, limits, cap);
    int effort = 0;

    g_assert_cmpint(muster_fit_aim(fit, cap, NULL), ==, best.total >= 0);
    if (best.total < 0)
        return;
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        MusterSkills skills = muster_fit_unit(fit, i)->after;
        effort += pick_of(force, muster_force_unit(force, i), skills.gunnery, skills.piloting).effort;
    }
    g_assert_cmpint(muster_fit_total(fit), ==, best.total);
    g_assert_cmpint(effort, ==, best.effort);
    g_assert_true(muster_fit_is_closest(fit));
    g_assert_true(muster_fit_apply(fit, NULL));
    g_assert_cmpint(muster_force_totals(force).bv, ==, best.total);
}

static void test_equals_exhaustive_search(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(11);

    for (int round = 0; round < 400; round++) {
        int count = 1 + round % MOST_UNITS, locked = 0;
        g_autoptr(MusterForce) force = random_force(entries, library, random, count);
        MusterFitLimits limits = {.locked = &locked, .locked_count = round % 3 == 0};
        limits.best = g_rand_int_range(random, 0, 5);
        limits.worst = g_rand_int_range(random, 4, SKILLS);
        limits.gap = g_rand_int_range(random, 0, count == MOST_UNITS ? 3 : SKILLS);
        assert_equals_search(force, &limits,
                             (int)(muster_force_totals(force).bv * g_rand_double_range(random, 0.6, 1.9)));
    }
}

/* The sample has damage and a C3 network. */
static void test_real_total_in_one_step(void)
{
    g_autoptr(MusterForce) force = open_sample();
    g_autofree char *before = test_force_text(force);
    g_autoptr(MusterFit) fit = muster_fit_new(force, &(MusterFitLimits)MUSTER_FIT_NO_LIMITS, NULL);

    g_assert_true(muster_fit_aim(fit, muster_force_totals(force).bv, NULL));
    g_assert_cmpint(muster_fit_count_changes(fit), ==, 0);
    g_assert_true(muster_fit_aim(fit, 12000, NULL));
    g_assert_true(muster_fit_apply(fit, NULL));
    g_assert_cmpint(muster_force_totals(force).bv, ==, 12000);
    muster_document_undo(muster_force_document(force));
    g_autofree char *after = test_force_text(force);
    g_assert_cmpstr(after, ==, before);
}

static void test_only_survivors_count(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autofree char *path = test_source_path("data/sample/sample-result.mul");
    g_autoptr(MusterForce) force = test_force_load(library, path);
    g_autoptr(MusterFit) fit = muster_fit_new(force, &(MusterFitLimits)MUSTER_FIT_NO_LIMITS, NULL);
    int others = muster_force_totals(force).bv - muster_force_own_totals(force).bv;

    g_assert_cmpint(others, >, 0);
    g_assert_true(muster_fit_aim(fit, 5000, NULL) && muster_fit_apply(fit, NULL));
    g_assert_cmpint(muster_force_own_totals(force).bv, ==, muster_fit_total(fit));
    g_assert_cmpint(muster_force_totals(force).bv, ==, muster_fit_total(fit) + others);
}

static void test_event_and_refusals(void)
{
    static const char rules[] = "[Event]\nbest-skill = 3\nworst-skill = 5\nmax-skill-gap = 1\n";
    g_autoptr(GBytes) text = g_bytes_new_static(rules, strlen(rules));
    g_autoptr(MusterEvent) event = muster_event_parse(text, "rules", NULL);
    g_autoptr(MusterForce) force = open_sample();
    g_autoptr(MusterFit) fit = muster_fit_new(force, &(MusterFitLimits){0, 8, 8, event}, NULL);
    g_autoptr(GError) error = NULL;

    g_assert_true(muster_fit_aim(fit, 13000, NULL));
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        MusterSkills skills = muster_fit_unit(fit, i)->after;
        g_assert_true(muster_event_allows_skills(event, muster_force_unit(force, i)->design, skills.gunnery,
                                                 skills.piloting));
    }
    g_assert_false(muster_fit_aim(fit, muster_fit_lowest(fit) - 1, &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE);
    g_assert_cmpint(muster_fit_total(fit), ==, muster_fit_lowest(fit));
    g_clear_error(&error);
    g_assert_null(muster_fit_new(force, &(MusterFitLimits){6, 8, 8, event}, &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE);
    g_clear_error(&error);
    g_assert_null(muster_fit_new(force, &(MusterFitLimits){5, 4, 8}, &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
}

static void test_unscored_and_empty(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    static const char *const lists[] = {"<unit/>", "<unit><entity chassis=\"Nobody\" model=\"X\"/></unit>"};

    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(MusterForce) force = test_force_new(library, lists[i]);
        g_autoptr(MusterFit) fit = muster_fit_new(force, &(MusterFitLimits)MUSTER_FIT_NO_LIMITS, NULL);
        g_assert_true(muster_fit_aim(fit, 5000, NULL));
        g_assert_cmpint(muster_fit_total(fit), ==, 0);
        g_assert_cmpint(muster_fit_count_changes(fit), ==, 0);
    }
}

static void test_a_thousand_units(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(MusterForce) force = random_force(entries, library, random, 1000);
    g_autoptr(MusterFit) fit = muster_fit_new(force, &(MusterFitLimits)MUSTER_FIT_NO_LIMITS, NULL);
    int cap = muster_force_totals(force).bv * 19 / 20;

    g_assert_true(muster_fit_aim(fit, cap, NULL));
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        MusterSkills skills = muster_fit_unit(fit, i)->after;
        g_assert_cmpint(squared_change(muster_force_unit(force, i), skills.gunnery, skills.piloting), <=, 8);
    }
    g_assert_true(muster_fit_apply(fit, NULL));
    g_assert_cmpint(muster_force_totals(force).bv, ==, cap);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/fit/equals-exhaustive-search", test_equals_exhaustive_search);
    g_test_add_func("/fit/real-total-in-one-step", test_real_total_in_one_step);
    g_test_add_func("/fit/only-survivors-count", test_only_survivors_count);
    g_test_add_func("/fit/event-and-refusals", test_event_and_refusals);
    g_test_add_func("/fit/unscored-and-empty", test_unscored_and_empty);
    g_test_add_func("/fit/a-thousand-units", test_a_thousand_units);
    return g_test_run();
}
