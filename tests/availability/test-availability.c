#include "support/engine/forces.h"
#include "support/engine/installs.h"
#include "support/support.h"

#include <math.h>
#include <muster/availability.h>

#define TABLES "install/data/forcegenerator/"
#define GENERAL_MODEL(name) "<model name='" name "'><availability>General:8</availability></model>"
#define CHASSIS(name, codes, models) \
    "<chassis name='" name "' unitType='Mek'><availability>" codes "</availability>" models "</chassis>"
#define ERA(chassis) "<ratgen><units>" chassis "</units></ratgen>"

static const char factions_xml[] =
    "<factions>"
    "<faction key='TOP' name='Top'><ratingLevels>F,D,C,B,A</ratingLevels></faction>"
    "<faction key='E' name='East'><nameChange year='3130'>New East</nameChange>"
    "<years>2500-2600,3100-</years><parentFaction>TOP</parentFaction></faction>"
    "<faction key='W' name='West'><parentFaction>TOP</parentFaction></faction>"
    "<faction key='EW' name='Union'><parentFaction>E,W</parentFaction></faction>"
    "<faction key='E.G' name='Guard'><ratingLevels>B</ratingLevels><parentFaction>E</parentFaction></faction>"
    "</factions>";

static MusterLibrary *open_install(const char *era)
{
    test_install_write_mek("install/data/mekfiles/a1.mtf", "Auk", "1");
    test_install_write_mek("install/data/mekfiles/a2.mtf", "Auk", "2");
    test_install_write_mek("install/data/mekfiles/b1.mtf", "Brent", "1");
    test_install_write(TABLES "3100.xml", era);
    return test_install_open("install");
}

static MusterLibrary *open_with_factions(const char *era)
{
    test_install_write(TABLES "factions.xml", factions_xml);
    return open_install(era);
}

static const MusterFaction *faction(MusterLibrary *library, const char *key)
{
    const MusterFaction *found =
        muster_availability_find_faction(muster_library_availability(library), key, NULL);
    g_assert_nonnull(found);
    return found;
}

static const MusterEntry *entry(MusterLibrary *library, const char *chassis, const char *model)
{
    g_autoptr(GPtrArray) entries = muster_library_models(library, chassis, model);
    g_assert_cmpuint(entries->len, >, 0);
    return entries->pdata[0];
}

static double weight(MusterLibrary *library, const char *key, int year, int rating, const char *chassis,
                     const char *model)
{
    g_autoptr(MusterWeights) weights =
        muster_weights_new(muster_library_availability(library), faction(library, key), year, rating);
    return muster_weights_of(weights, entry(library, chassis, model));
}

static void expect_auk(MusterLibrary *library, const char *key, int year, int rating, double expected)
{
    g_assert_cmpfloat_with_epsilon(weight(library, key, year, rating, "Auk", "1"), expected, 1e-9);
}

static void expect_problem(MusterLibrary *library, const char *words)
{
    g_auto(GStrv) problems = muster_availability_dup_problems(muster_library_availability(library));
    g_autofree char *all = g_strjoinv("\n", problems);
    if (!strstr(all, words))
        g_error("“%s” is not in: %s", words, all);
}

static void test_models_share_their_chassis(void)
{
    g_autoptr(MusterLibrary) library = open_with_factions(ERA(CHASSIS(
        "Auk", "General:6", GENERAL_MODEL("1") "<model name='2'><availability>E:4</availability></model>")));
    expect_auk(library, "W", 3100, MUSTER_ANY_RATING, 8);
    expect_auk(library, "E", 3100, MUSTER_ANY_RATING, 8 * 16 / 20.0);
    g_autoptr(MusterWeights) weights = muster_weights_new(muster_library_availability(library),
                                                          faction(library, "E"), 3100, MUSTER_ANY_RATING);
    g_assert_cmpfloat(muster_weights_level(weights, entry(library, "Auk", "1")), ==, 6);
    g_assert_cmpfloat(muster_weights_level(weights, entry(library, "Auk", "2")), ==, 2);
    g_assert_cmpfloat(muster_weights_of(weights, entry(library, "Brent", "1")), ==, 0);
}

static void test_parents(void)
{
    g_autoptr(MusterLibrary) library = open_with_factions(ERA(CHASSIS(
        "Auk", "TOP:2,E:6", GENERAL_MODEL("1")) CHASSIS("Brent", "General:4,W:0", GENERAL_MODEL("1"))));
    expect_auk(library, "W", 3100, MUSTER_ANY_RATING, 2);
    expect_auk(library, "E.G", 3100, MUSTER_ANY_RATING, 8);
    expect_auk(library, "EW", 3100, MUSTER_ANY_RATING, (8 + 2) / 2.0);
    g_assert_cmpfloat(weight(library, "W", 3100, MUSTER_ANY_RATING, "Brent", "1"), ==, 0);

    g_autoptr(GArray) fielders =
        muster_availability_fielders(muster_library_availability(library), entry(library, "Auk", "1"), 3100);
    g_assert_cmpuint(fielders->len, ==, 5);
    g_assert_cmpstr(g_array_index(fielders, MusterFielder, 0).faction->key, ==, "E");
}

static void test_ratings(void)
{
    g_autoptr(MusterLibrary) library =
        open_with_factions(ERA(CHASSIS("Auk", "E:6+,W:4-,TOP!A:8!B:2", GENERAL_MODEL("1"))));
    expect_auk(library, "E", 3100, 4, 8);
    expect_auk(library, "E", 3100, 0, 2);
    expect_auk(library, "W", 3100, 0, 4);
    expect_auk(library, "W", 3100, 4, 0);
    expect_auk(library, "E.G", 3100, MUSTER_ANY_RATING, exp2(2.5));
    expect_auk(library, "TOP", 3100, 3, 2);
    expect_auk(library, "TOP", 3100, 2, 0);
    expect_auk(library, "TOP", 3100, MUSTER_ANY_RATING, 16);
}

static void test_years(void)
{
    test_install_write(TABLES "3140.xml", ERA(CHASSIS("Auk", "E:8,TOP:4", GENERAL_MODEL("1"))));
    g_autoptr(MusterLibrary) library =
        open_with_factions(ERA(CHASSIS("Auk", "E:4,W:4:3110", GENERAL_MODEL("1"))));
    expect_auk(library, "E", 3120, MUSTER_ANY_RATING, 8);
    expect_auk(library, "E", 3200, MUSTER_ANY_RATING, 16);
    expect_auk(library, "W", 3109, MUSTER_ANY_RATING, 0);
    expect_auk(library, "W", 3110, MUSTER_ANY_RATING, 4);
    expect_auk(library, "E", entry(library, "Auk", "1")->year - 1, MUSTER_ANY_RATING, 0);
}

static void test_renamed_and_unmatched(void)
{
    test_install_write("install/data/mekfiles/name_changes.txt", "Razorbill 1|Auk 1\n");
    g_autoptr(MusterLibrary) library =
        open_with_factions(ERA(CHASSIS("Razorbill", "General:4", GENERAL_MODEL("1") GENERAL_MODEL("9"))));
    expect_auk(library, "E", 3100, MUSTER_ANY_RATING, 4);
    g_autoptr(MusterAvailabilityCensus) census =
        muster_availability_census(muster_library_availability(library), 0);
    g_assert_cmpint(census->models, ==, 2);
    g_assert_cmpuint(census->unmatched->len, ==, 1);
    g_assert_cmpstr(census->unmatched->pdata[0], ==, "Razorbill 9");
}

static void test_bad_tables_cost_only_themselves(void)
{
    test_install_write(TABLES "3120.xml", "<ratgen>\n<units>");
    g_autoptr(MusterLibrary) library =
        open_with_factions(ERA(CHASSIS("Auk", "W:lots,E:4", GENERAL_MODEL("1"))));
    expect_auk(library, "E", 3125, MUSTER_ANY_RATING, 4);
    expect_problem(library, "3120.xml: line 2");
    expect_problem(library, "W:lots");
}

static void test_parents_in_a_loop(void)
{
    test_install_write(TABLES "factions.xml",
                       "<factions><faction key='A'><parentFaction>B</parentFaction></faction>"
                       "<faction key='B'><parentFaction>A</parentFaction></faction></factions>");
    g_autoptr(MusterLibrary) library = open_install(ERA(CHASSIS("Auk", "General:4", GENERAL_MODEL("1"))));
    expect_auk(library, "A", 3100, MUSTER_ANY_RATING, 4);
    expect_problem(library, "loops");
}

static void expect_east(MusterLibrary *library)
{
    const MusterFaction *east = faction(library, "new east");
    g_autofree char *years = muster_faction_dup_years(east);
    g_assert_cmpstr(east->key, ==, "E");
    g_assert_cmpstr(years, ==, "2500–2600, 3100–");
    g_assert_cmpstr(muster_faction_name_in(east, 3129), ==, "East");
    g_assert_cmpstr(muster_faction_name_in(east, 3130), ==, "New East");
    g_assert_false(muster_faction_is_active(east, 2700));
    expect_auk(library, "E", 3100, MUSTER_ANY_RATING, 4);
}

static void test_factions_from_xml(void)
{
    g_autoptr(MusterLibrary) library = open_with_factions(ERA(CHASSIS("Auk", "TOP:4", GENERAL_MODEL("1"))));
    g_autoptr(GError) error = NULL;
    expect_east(library);
    g_assert_null(muster_availability_find_faction(muster_library_availability(library), "Unoin", &error));
    g_assert_nonnull(strstr(error->message, "Union"));
}

static void test_factions_by_contraction(void)
{
    test_install_write(TABLES "factions.xml",
                       "<factions><faction key='FS' name='Federated Suns'/>"
                       "<faction key='FS.G' name='Federated Suns Guards'/>"
                       "<faction key='FC' name='Federated Commonwealth'/>"
                       "<faction key='FCC' name='Federated Commonwealth Corps'/></factions>");
    g_autoptr(MusterLibrary) library = open_install(ERA(CHASSIS("Auk", "FS:4", GENERAL_MODEL("1"))));
    MusterAvailability *tables = muster_library_availability(library);
    g_assert_cmpstr(faction(library, "FedSuns")->key, ==, "FS");
    g_assert_cmpstr(faction(library, "fed com corps")->key, ==, "FCC");
    g_assert_null(muster_availability_find_faction(tables, "FedCom", NULL));
    g_assert_null(muster_availability_find_faction(tables, "SunsFed", NULL));
    g_assert_null(muster_availability_find_faction(tables, "", NULL));
}

static void test_factions_from_the_universe(void)
{
    test_install_write("install/data/universe/factions/E.yml",
                       "key: E\nname: East\nnameChanges:\n  3130: New East\nyearsActive:\n  - start: 2500\n"
                       "    end: 2600\n  - start: 3100\ntags:\n  - CLAN\nfallBackFactions:\n  - TOP\n");
    test_install_write("install/data/universe/factions/bad.yml", "key: [\n");
    g_autoptr(MusterLibrary) library = open_install(ERA(CHASSIS("Auk", "TOP:4", GENERAL_MODEL("1"))));
    expect_east(library);
    g_assert_true(faction(library, "E")->clan);
    expect_problem(library, "bad.yml");
}

static gpointer weigh_samples(gpointer library)
{
    return GINT_TO_POINTER(weight(library, "FEN", 3025, MUSTER_ANY_RATING, "Avocet", "AVC-2L") == 16);
}

static void test_threads(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    GThread *threads[4];
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("weigh", weigh_samples, library);
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        g_assert_nonnull(g_thread_join(threads[i]));
}

static double omni_share(MusterLibrary *library, const char *rating_name)
{
    const MusterFaction *falcons = faction(library, "CJF");
    int rating = 0;
    g_assert_true(muster_faction_find_rating(falcons, rating_name, &rating, NULL));
    g_autoptr(MusterWeights) weights =
        muster_weights_new(muster_library_availability(library), falcons, 3052, rating);
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    double sums[2] = {0};
    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *design = entries->pdata[i];
        sums[design->omni] += design->family == MUSTER_FAMILY_MEK ? muster_weights_of(weights, design) : 0;
    }
    return sums[true] / (sums[true] + sums[false]);
}

static void test_corpus(void)
{
    g_autoptr(MusterLibrary) library = test_open_corpus_library();
    if (!library)
        return;
    g_assert_cmpfloat(weight(library, "DC", 3050, MUSTER_ANY_RATING, "Panther", "PNT-9R"), >,
                      4 * weight(library, "FS", 3050, MUSTER_ANY_RATING, "Panther", "PNT-9R"));
    g_assert_cmpfloat(weight(library, "FS", 3025, MUSTER_ANY_RATING, "Mad Cat (Timber Wolf)", "Prime"), ==,
                      0);
    g_assert_cmpfloat(omni_share(library, "Front Line"), >, 0.9);
    g_assert_cmpfloat(omni_share(library, "Solahma"), <, 0.2);
    g_autoptr(MusterAvailabilityCensus) census =
        muster_availability_census(muster_library_availability(library), 0);
    g_assert_cmpuint(census->unmatched->len * 100, <, census->models);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/availability/models-share-their-chassis", test_models_share_their_chassis);
    g_test_add_func("/availability/parents", test_parents);
    g_test_add_func("/availability/ratings", test_ratings);
    g_test_add_func("/availability/years", test_years);
    g_test_add_func("/availability/renamed-and-unmatched", test_renamed_and_unmatched);
    g_test_add_func("/availability/bad-tables-cost-only-themselves", test_bad_tables_cost_only_themselves);
    g_test_add_func("/availability/parents-in-a-loop", test_parents_in_a_loop);
    g_test_add_func("/availability/factions-from-xml", test_factions_from_xml);
    g_test_add_func("/availability/factions-by-contraction", test_factions_by_contraction);
    g_test_add_func("/availability/factions-from-the-universe", test_factions_from_the_universe);
    g_test_add_func("/availability/threads", test_threads);
    g_test_add_func("/availability/corpus", test_corpus);
    return g_test_run();
}
