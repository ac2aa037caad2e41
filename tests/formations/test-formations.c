#include "support/engine/forces.h"
#include "support/support.h"

#include <muster/error.h>
#include <muster/lineup.h>

#define JUGGERNAUT "Capercaillie CPC-9A"
#define BRAWLER "Corncrake CRK-7B"
#define HEAVY_SNIPER "Bittern BTN-8M"
#define MISSILE_BOAT "Avocet AVC-2L"
#define SCOUT "Dotterel DTR-4C"
#define STRIKER "Stonechat STC-2J"
#define TANK "Aurochs Battle Tank"
#define TRUCK "Teasel Missile Truck"
#define HOVER "Sandpiper Hover Carrier"
#define VTOL "Lacewing Gunship"
#define FIGHTER "Fieldfare FDF-3"
#define MOST_UNITS 6

static MusterForce *force_of(const char *const *names)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    MusterForce *force = muster_force_new_empty(library, MUSTER_EDITION_051);

    for (; *names; names++)
        muster_force_add(force, muster_library_find(library, *names, NULL), MUSTER_NO_UNIT, NULL);
    return force;
}

static char *dup_lack(MusterForce *force, const char *formation)
{
    g_autoptr(MusterLineup) lineup = muster_lineup_new(force, MUSTER_NO_LANCE);
    MusterVerdict verdict = muster_lineup_judge(lineup, muster_formation_find(formation, NULL));
    char *lack = muster_formation_dup_lack(verdict.formation, verdict.members, verdict.count, verdict.size);

    g_assert_cmpint(verdict.met, ==, lack == NULL);
    g_assert_cmpint(verdict.met, ==, verdict.distance == 0);
    return lack;
}

static void test_verdicts(void)
{
    static const struct {
        const char *formation, *lack, *units[MOST_UNITS];
    } cases[] = {
        {"assault", NULL, {JUGGERNAUT, BRAWLER, BRAWLER, MISSILE_BOAT}},
        {"assault", NULL, {HEAVY_SNIPER, HEAVY_SNIPER, BRAWLER, BRAWLER}},
        {"assault", "1 more (Juggernaut), or 1 more (Sniper)", {HEAVY_SNIPER, BRAWLER, BRAWLER, BRAWLER}},
        {"assault",
         "1 replacement (medium or larger); 1 replacement (armour of 135 or more)",
         {JUGGERNAUT, BRAWLER, BRAWLER, SCOUT}},
        {"fast-assault", NULL, {JUGGERNAUT, JUGGERNAUT, JUGGERNAUT}},
        {"fire", "2 more units; 1 more (Missile Boat or Sniper)", {MISSILE_BOAT, TRUCK}},
        {"support", "2 more units", {SCOUT, SCOUT}},
        {"support", "1 replacement (ground unit)", {SCOUT, SCOUT, SCOUT, FIGHTER}},
        {"security", NULL, {JUGGERNAUT, SCOUT, TRUCK, STRIKER}},
        {"security", "1 more (heavy or smaller)", {JUGGERNAUT, SCOUT, HEAVY_SNIPER, STRIKER}},
        {"order", NULL, {SCOUT, SCOUT, SCOUT}},
        {"order", "1 more (of one model)", {SCOUT, STRIKER, SCOUT, SCOUT}},
        {"heavy-battle", NULL, {TANK, TANK, TANK, TANK}},
        {"heavy-battle", NULL, {BRAWLER, BRAWLER, BRAWLER, TRUCK}},
        {"heavy-battle", "2 more (of one model, heavy or larger)", {TANK, TANK, TRUCK, TRUCK}},
        {"vehicle-command", NULL, {TRUCK, HOVER, TRUCK, VTOL}},
        {"vehicle-command",
         "1 more (of one model, Juggernaut, Missile Boat, Skirmisher or Sniper)",
         {TRUCK, HOVER, HOVER, VTOL}},
        {"heavy-recon",
         "1 replacement (ground unit, but no VTOL or conventional infantry)",
         {SCOUT, SCOUT, BRAWLER, VTOL}},
        {"rifle", NULL, {BRAWLER, TANK, MISSILE_BOAT, MISSILE_BOAT}},
        {"fire-support", "1 more (a weapon that fires indirectly)", {TRUCK, MISSILE_BOAT, BRAWLER, STRIKER}},
        {"strike-squadron", NULL, {FIGHTER, FIGHTER, FIGHTER, FIGHTER}},
        {"interceptor-squadron", "4 more units; 4 more (Interceptor)", {FIGHTER, FIGHTER}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterForce) force = force_of(cases[i].units);
        g_autofree char *lack = dup_lack(force, cases[i].formation);
        g_assert_cmpstr(lack, ==, cases[i].lack);
    }
}

static void test_names(void)
{
    g_autoptr(GError) error = NULL;

    g_assert_cmpint(muster_formation_count(), ==, 41);
    for (int i = 0; i < muster_formation_count(); i++) {
        const MusterFormation *formation = muster_formation_get(i);
        g_assert_true(muster_formation_find(muster_formation_info(formation)->key, NULL) == formation);
        g_assert_true(muster_formation_find(muster_formation_info(formation)->name, NULL) == formation);
        g_assert_cmpint(muster_formation_least_size(formation), <=,
                        muster_formation_info(formation)->usual_size);
    }
    g_assert_true(muster_formation_find("LIGHT battle Lance", NULL) ==
                  muster_formation_find("light-battle", NULL));
    g_assert_null(muster_formation_find("Phalanx", &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
}

/* A generator relies on it: no part of a formation that is met was ever called hopeless. */
static void test_parts_are_never_hopeless(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int met = 0;

    for (int round = 0; round < 100000; round++) {
        const MusterFormation *formation = muster_formation_get(round % muster_formation_count());
        MusterMember members[MOST_UNITS];
        int size = g_rand_int_range(random, MUSTER_MIN_FORMATION_UNITS, MOST_UNITS + 1);
        for (int i = 0; i < size; i++) {
            bool twin = i > 0 && g_rand_boolean(random);
            members[i] = twin
                             ? members[i - 1]
                             : muster_formation_member(
                                   formation, entries->pdata[g_rand_int_range(random, 0, (int)entries->len)]);
        }
        if (!muster_formation_is_met(formation, members, size))
            continue;
        met++;
        for (int count = 0; count < size; count++)
            g_assert_cmpint(muster_formation_shortfall(formation, members, count, size), >, 0);
    }
    g_assert_cmpint(met, >, 1000);
}

static void test_suggestions_complete_it(void)
{
    static const char *const formations[] = {"assault", "battle",      "command",  "fire", "order",
                                             "recon",   "light-recon", "security", "urban"};

    for (gsize i = 0; i < G_N_ELEMENTS(formations); i++) {
        g_autoptr(MusterForce) force = force_of((const char *[]){BRAWLER, STRIKER, NULL});
        const MusterFormation *formation = muster_formation_find(formations[i], NULL);
        int steps = 0;
        for (bool done = false; !done; steps++) {
            g_autoptr(MusterLineup) lineup = muster_lineup_new(force, MUSTER_NO_LANCE);
            g_autoptr(GArray) suggestions = muster_lineup_suggest(lineup, formation, NULL, "", 1);
            g_assert_cmpuint(suggestions->len, ==, 1);
            MusterSuggestion suggestion = g_array_index(suggestions, MusterSuggestion, 0);
            g_assert_true(muster_lineup_follow(lineup, &suggestion, (MusterSkills){3, 4}, NULL));
            g_autofree char *lack = dup_lack(force, formations[i]);
            done = suggestion.completes;
            g_assert_cmpint(done, ==, lack == NULL);
        }
        while (steps-- > 0)
            muster_document_undo(muster_force_document(force));
        g_assert_cmpint(muster_force_unit_count(force), ==, 2);
        g_assert_cmpstr(muster_force_unit(force, 0)->name, ==, BRAWLER);
    }
}

static void test_suggestions_keep_to_the_event(void)
{
    static const char rules[] = "[Event]\ntypes = vehicle\n";
    g_autoptr(GBytes) text = g_bytes_new_static(rules, strlen(rules));
    g_autoptr(MusterEvent) event = muster_event_parse(text, "rules", NULL);
    g_autoptr(MusterForce) force = force_of((const char *[]){MISSILE_BOAT, HEAVY_SNIPER, BRAWLER, NULL});
    g_autoptr(MusterLineup) lineup = muster_lineup_new(force, MUSTER_NO_LANCE);
    g_autoptr(GArray) suggestions =
        muster_lineup_suggest(lineup, muster_formation_find("fire", NULL), event, "", 10);

    g_assert_cmpuint(suggestions->len, ==, 1);
    g_assert_cmpstr(g_array_index(suggestions, MusterSuggestion, 0).entry->chassis, ==, TRUCK);
}

static void test_unknown_design(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterForce) force =
        test_force_new(library, "<unit><entity chassis=\"Nobody\" model=\"X\"/></unit>");
    g_autofree char *lack = dup_lack(force, "support");

    g_assert_cmpstr(lack, ==, "3 more units; 1 replacement (ground unit)");
    g_assert_null(muster_lineup_new(force, 5));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/formations/verdicts", test_verdicts);
    g_test_add_func("/formations/names", test_names);
    g_test_add_func("/formations/parts-are-never-hopeless", test_parts_are_never_hopeless);
    g_test_add_func("/formations/suggestions-complete-it", test_suggestions_complete_it);
    g_test_add_func("/formations/suggestions-keep-to-the-event", test_suggestions_keep_to_the_event);
    g_test_add_func("/formations/unknown-design", test_unknown_design);
    return g_test_run();
}
