/* Each figure is worked from the construction rules, in the comment beside it. */
#include "support/command.h"
#include "support/engine/blk-text.h"
#include "support/engine/filters.h"
#include "support/engine/forces.h"
#include "support/engine/mek-text.h"
#include "support/support.h"

#include <muster/cost.h>

#define PLAIN_MEK_COST 3470000
#define PLAIN_MEK_FACTOR 1.5

static void test_each_family(void)
{
    static const struct {
        const char *blocks;
        gint64 cost;
    } cases[] = {
        /* (50,000 frame + 666,667 engine + 25,000 controls + 65,000 plate) x 1.5 */
        {PLAIN_TANK, 1210000},
        /* (7.5 t x 2,500 + 13 t x 10,000 + 100 x 625) x 1.25 for rating D x 1.5 */
        {PLAIN_SUPPORT_TANK, 396094},
        /* (100,000 chassis + 225,000 jets + 80,000 plate + 150,000 training) x 4 */
        {PLAIN_SUITS, 2220000},
        /* 28 x 2,000 x the root of 80 */
        {PLAIN_PLATOON, 500879},
        /* the same x 2.6, and 28 x 500,000 */
        {"motion_type=Jump;augmentation=artificial_pain_shunt;" PLAIN_PLATOON, 15302286},
        /* (575,000 cockpit + 31,800 body + 14,400 engine + 15,000 plate) x 1.06 */
        {PLAIN_PROTOMEK, 674372},
        /* (350,000 cockpit + 325,500 frame + 667,667 engine and tanks + 65,000 plate + 20,000 sinks) x 1.25
         */
        {PLAIN_FIGHTER, 1785208},
        /* (5 t x 2,500 + 20 t x 10,000 + 62,500) x 1.25 x 2 */
        {PLAIN_FIXED_WING, 687500},
        /* (642,000 controls + 1,027,000 hull + 80,000 plate and sinks + 43,020 drive and tanks) x 5 */
        {PLAIN_SMALL_CRAFT, 8960100},
        /* (660,000 + 1,055,000 with its collar + 80,000 + 422,040) x 28 */
        {PLAIN_DROPSHIP, 62077120},
        /* (2,640,000 + 1,025,000 + 1,610,000 + 2,417,320) x 5 */
        {PLAIN_STATION, 38461600},
        /* (those 7,692,320 + 135,750,000 drive + 2,833,333 sail + 200,000,000 support) x 1.25 */
        {PLAIN_JUMPSHIP, 432844567},
        /* (44,292,320 + 679,000,000 + 10,000,000 + 1,400,000,000) x 2 */
        {PLAIN_WARSHIP, 4266584640},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterDesign) design = test_blk_read(cases[i].blocks);
        g_assert_cmpint(muster_cost(design, NULL).loaded, ==, cases[i].cost);
    }
}

static void assert_adds(const TestMek *mek, double parts)
{
    g_autoptr(MusterDesign) design = test_mek_read(mek);
    g_assert_cmpint(muster_cost(design, NULL).loaded, ==, PLAIN_MEK_COST + parts * PLAIN_MEK_FACTOR);
}

static void test_mek_parts(void)
{
    /* 250,000 cockpit + 265,000 body + 833,333 engine + 900,000 gyro + 65,000 plate */
    assert_adds(TEST_MEK(NULL), 0);
    assert_adds(TEST_MEK("heat sinks:10 Double"), 10 * 6000);
    assert_adds(TEST_MEK("heat sinks:4 Single"), -6 * 2000);
    assert_adds(TEST_MEK(.gear[LT] = TIMES_3("Jump Jet")), 3 * 3 * 50 * 200);
    assert_adds(TEST_MEK(.gear[RA] = TIMES_2(TIMES_2("Hatchet"))), 4 * 5000);
    assert_adds(TEST_MEK(.gear[LT] = TIMES_3("ISMASC")), 3 * 250 * 1000);
    assert_adds(TEST_MEK(.gear[LT] = "Medium Laser (ARMORED)"), 40000 + 150000);
    /* Seven tons of PPC need two of computer. */
    assert_adds(TEST_MEK(.gear[LT] = TIMES_3("PPC") TIMES_2("ISTargeting Computer")), 200000 + 2 * 10000);
}

static void test_variable_weights(void)
{
    g_autoptr(MusterDesign) design = test_mek_read(
        TEST_MEK(.gear[LT] = "Supercharger\nJump Jet\nMedium Laser", .gear[RA] = TIMES_2(TIMES_2("Sword"))));

    /* A tenth of a 12.5 ton engine, and a twentieth of the Mek. */
    g_assert_cmpfloat(muster_mount_tons(design, test_find_mount(design, "Supercharger")), ==, 1.5);
    g_assert_cmpfloat(muster_mount_tons(design, test_find_mount(design, "Sword")), ==, 2.5);
    g_assert_cmpfloat(muster_mount_tons(design, test_find_mount(design, "Jump Jet")), ==, 0.5);
    g_assert_cmpfloat(muster_mount_tons(design, test_find_mount(design, "Medium Laser")), ==, 1);
}

static void test_spares(void)
{
    g_autoptr(MusterDesign) mek =
        test_mek_read(TEST_MEK(.gear[LT] = TIMES_3("Jump Jet") "Heat Sink\nIS Ammo SRM-2"));
    g_autoptr(MusterDesign) suits = test_blk_read(PLAIN_SUITS), fighter = test_blk_read(PLAIN_FIGHTER);
    const double frame_points = 83, arm_points = 8;
    int bin = test_find_mount(mek, "IS Ammo SRM-2");

    g_assert_cmpfloat(muster_price_armor_point(mek, LT), ==, 625);
    g_assert_cmpfloat_with_epsilon(muster_price_structure_point(mek, LT), 20000 / frame_points, 1e-6);
    g_assert_cmpfloat_with_epsilon(muster_price_location(mek, LA),
                                   120000 * arm_points / frame_points + 50 * 100, 1e-6);
    g_assert_cmpfloat(muster_price_system(mek, MUSTER_SYSTEM_GYRO), ==, 900000);
    g_assert_cmpfloat(muster_price_system(mek, MUSTER_SYSTEM_HAND), ==, 50 * 80);
    g_assert_cmpfloat(muster_price_mount(mek, test_find_mount(mek, "Jump Jet")), ==, 30000);
    g_assert_cmpfloat(muster_price_mount(mek, test_find_mount(mek, "Heat Sink")), ==, 2000);
    g_assert_cmpfloat(muster_price_mount(mek, bin), ==, 0);
    g_assert_cmpfloat(muster_price_rounds(mek->mounts[bin].equipment, 10, MUSTER_EDITION_051), ==, 5400);
    g_assert_cmpfloat(muster_price_trooper(mek), ==, 0);
    g_assert_cmpfloat(muster_price_trooper(suits), ==, 555000);
    g_assert_cmpfloat(muster_price_armor_point(suits, 1), ==, 10000);
    g_assert_cmpfloat(muster_price_hits(fighter, MUSTER_HIT_INTEGRITY, 2), ==, 100000);
    g_assert_cmpfloat(muster_price_hits(fighter, MUSTER_HIT_HEAT_SINKS, 3), ==, 6000);
}

static void follow_line(const MusterCostLine *line, void *data)
{
    double *running = data;

    *running = line->is_factor ? *running * line->value : *running + line->value;
    g_assert_nonnull(line->what);
    g_assert_cmpfloat_with_epsilon(*running, line->subtotal, 0.01);
}

static void assert_workings_add_up(MusterLibrary *library)
{
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);

    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        double running = 0;

        if (entry->unknown)
            continue;
        MusterCost cost =
            muster_cost_explain(muster_library_load(library, entry, NULL), NULL, follow_line, &running);
        g_assert_cmpfloat_with_epsilon(running, (double)cost.loaded, 0.51);
        g_assert_cmpint(cost.loaded, ==, entry->cost.loaded);
        g_assert_cmpint(cost.dry, ==, entry->cost.dry);
        g_assert_cmpint(cost.dry, <=, cost.loaded);
    }
}

static void test_samples(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(TestRun) run = test_cli("show", "Dunlin DNL-1A", "--json", NULL);

    /* (250,000 + 139,000 + 291,667 engine + 600,000 gyro + 55,000 plate + 136,250 guns + 1,000 rounds) x 1.25
     */
    g_assert_cmpint(test_run_int(run, "cost"), ==, 1841146);
    g_assert_cmpint(test_run_int(run, "cost_dry"), ==, 1839896);
    g_assert_cmpint(test_run_int(run, "cost_working/0/amount"), ==, 200000);
    assert_workings_add_up(library);
}

static void test_follows_munitions(void)
{
    g_autoptr(MusterDesign) design = test_mek_read(TEST_MEK(.gear[LT] = "SRM 2\nIS Ammo SRM-2"));
    g_autofree MusterCondition *condition = muster_condition_new(design);
    const char *inferno = "IS Ammo SRM-2 Inferno";
    MusterCost before = muster_cost(design, condition);

    g_assert_cmpint(before.loaded - before.dry, ==, 27000 * PLAIN_MEK_FACTOR);
    muster_condition_set_structure(condition, design, LT, 0);
    g_assert_cmpint(muster_cost(design, condition).loaded, ==, before.loaded);
    muster_condition_set_munition(condition, design, test_find_mount(design, "IS Ammo SRM-2"),
                                  muster_equipment_find(inferno, strlen(inferno)), MUSTER_EDITION_051);
    g_assert_cmpint(muster_cost(design, condition).loaded - before.dry, ==, 13500 * PLAIN_MEK_FACTOR);
}

static void test_force_totals(void)
{
    g_autofree char *path = test_scratch_file("two.mul", "<unit><entity chassis='Dunlin' model='DNL-1A'/>"
                                                         "<entity chassis='Dunlin' model='DNL-1A'/>"
                                                         "<entity chassis='Dodo' model='X'/></unit>");
    g_autoptr(TestRun) run = test_cli("force", path, "--json", NULL);

    g_assert_cmpint(test_run_int(run, "tons"), ==, 50);
    g_assert_cmpint(test_run_int(run, "cost"), ==, 2 * 1841146L);
    g_assert_cmpint(test_run_int(run, "cost_dry"), ==, 2 * 1839896L);
    g_assert_true(json_node_is_null(test_run_node(run, "units/2/cost")));
}

/* How many designs of FAMILY cost within one C-bill of the reference table's figure. */
static int count_agreeing(GHashTable *entries, char **rows, const char *family)
{
    enum {
        FILE_COLUMN,
        FAMILY_COLUMN = 3,
        COST_COLUMN = 6
    };
    int count = 0;

    for (char **row = rows + 1; *row && **row; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, "\t", COST_COLUMN + 2);
        const MusterEntry *entry = g_hash_table_lookup(entries, cells[FILE_COLUMN]);

        if (entry && *cells[COST_COLUMN] && g_str_equal(cells[FAMILY_COLUMN], family))
            count += llabs(entry->cost.loaded - g_ascii_strtoll(cells[COST_COLUMN], NULL, 10)) <= 1;
    }
    return count;
}

/* docs/cost.md accounts for the rest. */
static void test_corpus(void)
{
    static const struct {
        const char *family;
        int agreeing;
    } families[] = {
        {"mek", 2848},     {"vehicle", 1004}, {"support vehicle", 179}, {"battle armour", 463},
        {"infantry", 235}, {"protomek", 60},  {"fighter", 437},         {"large craft", 265},
    };
    g_autoptr(MusterLibrary) library = test_open_corpus_library();

    if (!library)
        return;
    g_autofree char *path = test_corpus_find("reference/designs.tsv"), *table = test_read_file(path);
    g_auto(GStrv) rows = g_strsplit(table, "\n", 0);
    g_autoptr(GHashTable) entries = test_entries_by_file(library);

    for (gsize i = 0; i < G_N_ELEMENTS(families); i++)
        g_assert_cmpint(count_agreeing(entries, rows, families[i].family), >=, families[i].agreeing);
    assert_workings_add_up(library);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cost/each-family", test_each_family);
    g_test_add_func("/cost/mek-parts", test_mek_parts);
    g_test_add_func("/cost/variable-weights", test_variable_weights);
    g_test_add_func("/cost/spares", test_spares);
    g_test_add_func("/cost/samples", test_samples);
    g_test_add_func("/cost/munitions", test_follows_munitions);
    g_test_add_func("/cost/force-totals", test_force_totals);
    g_test_add_func("/cost/corpus", test_corpus);
    return g_test_run();
}
