#include "support/engine/filters.h"
#include "support/engine/installs.h"
#include "support/engine/mek-text.h"
#include "support/support.h"

#include <math.h>
#include <muster/error.h>
#include <muster/faction-counts.h>

static MusterLibrary *open_samples(void)
{
    return muster_library_open(NULL, NULL, NULL, NULL, NULL);
}

static void assert_finds(MusterFilter *filter, const char *expected)
{
    g_autofree char *found = test_filter_list(filter);
    g_assert_cmpstr(found, ==, expected);
}

static void test_terms(void)
{
    static const char *const cases[][2] = {
        {"type=protomek,dropship", "Coracle Shrew"},
        {"type=Battle_Armour type=FIGHTER", "Fieldfare Woodlouse"},
        {"type=warship", ""},
        {"type=mek class=assault", "Bittern Capercaillie"},
        {"tons=55", "Godwit Pangolin"},
        {"tons=:3.5", "Levy Pathfinder"},
        {"tons=10:20 tons=90:", "Capercaillie Coracle"},
        {"year=2760", "Coracle Levy"},
        {"year=2760:2760", "Coracle"},
        {"era=civil-war", "Shrew"},
        {"tech=clan omni=yes", "Ptarmigan"},
        {"config=quad,hover", "Pangolin Sandpiper"},
        {"role=missile_boat", "Avocet Teasel"},
        {"jump=5:", "Stonechat Whimbrel"},
        {"firepower=60: heat-efficiency=0:", "Coracle"},
        {"type=vehicle heat=0:", ""},
        {"armor_pct=99 range=21", "Godwit Pangolin"},
        {"equipment-class=gauss", "Bittern"},
        {"carries=mek_bay,cargo doors=1:", "Coracle"},
        {"troop-space=1:", "Sandpiper"},
        {"squad=4", "Woodlouse"},
        {"at-range=23 damage=1:", "Ptarmigan"},
        {"fits=214", "Levy Pathfinder Woodlouse"},
        {"type=mek fits=1000 skill=3/4", "Dunlin"},
        {"type=vehicle sort=-bv", "Aurochs Teasel Lacewing Sandpiper"},
        {"type=infantry sort=-name", "Pathfinder Levy"},
        {"type=fighter,protomek,dropship sort=-heat", "Coracle Fieldfare Shrew"},
        {"type=fighter,protomek,dropship sort=heat", "Fieldfare Coracle Shrew"},
    };
    g_autoptr(MusterLibrary) library = open_samples();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i][0]);
        g_autoptr(MusterFilter) filter = test_filter_new(library, cases[i][0]);
        assert_finds(filter, cases[i][1]);
    }
}

static MusterLibrary *open_own(void)
{
    static const char *const designs[][2] = {
        {"Auk", "source:TR:3039,TR:SW\nquirk:easy_maintain\nquirk:no_arms\n"},
        {"Skua", "source:TR:303\nquirk:easy_maintain\nmul id:77\n"},
        {"Tern", "source:tr: sw\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(designs); i++) {
        g_autofree char *path = g_strdup_printf("mm/data/mekfiles/%s.mtf", designs[i][0]);
        g_autofree char *header = g_strdup_printf("chassis:%s\n%s", designs[i][0], designs[i][1]);
        g_autofree char *text = test_mek_text(TEST_MEK(header));
        test_install_write(path, text);
    }
    return test_install_open("mm");
}

static void test_lists(void)
{
    static const char *const cases[][2] = {
        {"source=TR:303", "Skua"},
        {"source=TR:SW", "Auk Tern"},
        {"source=TR:303,TR:3039", "Auk Skua"},
        {"quirk=Easy_Maintain", "Auk Skua"},
        {"quirk=easy_maintain,no_arms", "Auk"},
        {"mul-id=77", "Skua"},
    };
    g_autoptr(MusterLibrary) library = open_own();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterFilter) filter = test_filter_new(library, cases[i][0]);
        assert_finds(filter, cases[i][1]);
    }
}

static gboolean meets(MusterLibrary *library, const MusterEntry *entry, const char *key, const char *word,
                      int count)
{
    g_autoptr(MusterFilter) filter = test_filter_new(library, "");
    g_autofree char *value = g_strdup_printf("%s:%d", word, count);
    g_assert_true(muster_filter_add(filter, key, value, NULL));
    return muster_filter_matches(filter, entry);
}

static void test_counts(void)
{
    g_autoptr(MusterLibrary) library = open_samples();
    const MusterEntry *entry = test_entry_named(library, "Bittern");
    int energy = 0;
    for (const MusterStock *stock = entry->stock; stock < entry->stock + entry->stock_count; stock++) {
        const char *exact = muster_equipment_internal_name(stock->equipment);
        energy += muster_equipment_classes(stock->equipment) & 1U << MUSTER_CLASS_ENERGY ? stock->count : 0;
        if (muster_equipment(stock->equipment)->kind != MUSTER_KIND_WEAPON)
            continue;
        g_assert_true(
            meets(library, entry, "equipment", muster_equipment_name(stock->equipment), stock->count));
        g_assert_true(meets(library, entry, "equipment", exact, stock->count));
        g_assert_false(meets(library, entry, "equipment", exact, stock->count + 1));
    }
    g_assert_cmpint(energy, >, 1);
    g_assert_true(meets(library, entry, "equipment-class", "energy", energy));
    g_assert_false(meets(library, entry, "equipment-class", "energy", energy + 1));
}

static void test_refusals(void)
{
    static const char *const cases[][3] = {
        {"firepowr", "1", "did you mean “firepower”"},
        {"type", "mek,mech", "did you mean “mek”"},
        {"type", "", "the choices are"},
        {"role", "snipper", "“Sniper”"},
        {"equipment", "Medum Laser", "“Medium Laser”"},
        {"equipment-class", "gauss:0", "1 or more"},
        {"tons", "heavy", "a number"},
        {"tons", "", "a number"},
        {"tons", ":", "a number"},
        {"tons", "nan:", "a number"},
        {"tons", "1:2:3", "a number"},
        {"bv", "1,500", "a number"},
        {"tons", "75:50", "smaller number first"},
        {"skill", "9/4", "from 0 to 8"},
        {"sort", "role", "a figure"},
        {"rating", "A", "needs a faction"},
        {"role", "\xff", "no design has"},
    };
    g_autoptr(MusterLibrary) library = open_samples();
    g_autoptr(MusterFilter) filter = test_filter_new(library, "");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(muster_filter_add(filter, cases[i][0], cases[i][1], &error));
        g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
        if (!strstr(error->message, cases[i][2]))
            g_error("%s", error->message);
        g_assert_null(muster_filter_term(filter, 0));
    }
}

static guint count_results(MusterFilter *filter)
{
    g_autoptr(GPtrArray) entries = muster_filter_run(filter, 0);
    return entries->len;
}

static void assert_facets_keep_their_word(MusterLibrary *library, const MusterField *field)
{
    g_autoptr(MusterFilter) filter = test_filter_new(library, "tons=25:80");
    g_autoptr(MusterTags) tags = muster_tags_open(library, NULL);
    muster_filter_set_tags(filter, tags);
    g_autoptr(GArray) facets = muster_filter_facets(filter, field);
    for (guint i = 0; i < facets->len; i++) {
        const MusterFacet *facet = &g_array_index(facets, MusterFacet, i);
        g_assert_true(muster_filter_add(filter, field->key, facet->value, NULL));
        g_assert_cmpuint(count_results(filter), ==, facet->count);
        muster_filter_remove(filter, field->key, facet->value);
        g_assert_null(muster_filter_term(filter, 1));
    }
}

static void test_facets(void)
{
    g_autoptr(MusterLibrary) library = open_samples();
    for (guint i = 0; muster_field_at(i); i++) {
        if (muster_field_has_vocabulary(muster_field_at(i)))
            assert_facets_keep_their_word(library, muster_field_at(i));
    }
    g_autoptr(MusterFilter) filter = test_filter_new(library, "type=infantry");
    g_autoptr(GArray) types = muster_filter_facets(filter, muster_field_find("type", NULL));
    g_assert_cmpuint(g_array_index(types, MusterFacet, MUSTER_FAMILY_VEHICLE).count, ==, 4);
    g_assert_cmpuint(g_array_index(types, MusterFacet, MUSTER_FAMILY_INFANTRY).wanted, ==, 1);
}

static void test_factions(void)
{
    g_autoptr(MusterLibrary) library = open_samples();
    MusterAvailability *availability = muster_library_availability(library);
    g_autoptr(MusterFilter) filter = test_filter_new(library, "year=3055");
    g_autoptr(GArray) facets = muster_filter_facets(filter, muster_field_find("faction", NULL));
    g_autoptr(GPtrArray) all = muster_library_search(library, "", 0);
    g_assert_cmpuint(facets->len, >, 1);
    for (guint i = 0; i < facets->len; i++) {
        g_assert_true(
            muster_filter_add(filter, "faction", g_array_index(facets, MusterFacet, i).label, NULL));
        g_autoptr(MusterWeights) weights =
            muster_weights_new(availability, muster_filter_faction(filter), 3055, MUSTER_ANY_RATING);
        for (guint j = 0; j < all->len; j++) {
            const MusterEntry *entry = all->pdata[j];
            gboolean fielded = muster_weights_of(weights, entry) > 0;
            g_assert_cmpint(muster_filter_matches(filter, entry), ==, fielded && entry->year <= 3055);
            g_assert_cmpint(
                !isnan(muster_filter_figure(filter, muster_field_find("availability", NULL), entry)), ==,
                fielded);
        }
    }
    muster_filter_remove(filter, "faction", NULL);
    g_assert_null(muster_filter_faction(filter));
}

static void assert_choices_are_counted(MusterLibrary *library, const char *terms, const char *key)
{
    g_autoptr(MusterFilter) filter = test_filter_new(library, terms);
    g_autoptr(GArray) facets = muster_filter_count_facets(filter, muster_field_find(key, NULL));
    g_assert_cmpuint(facets->len, >, 1);
    for (guint i = 0; i < facets->len; i++) {
        const MusterFacet *facet = &g_array_index(facets, MusterFacet, i);
        g_autoptr(MusterFilter) chosen = test_filter_new(library, terms);
        g_assert_true(muster_filter_add(chosen, key, facet->value, NULL));
        g_assert_cmpuint(count_results(chosen), ==, facet->count);
    }
}

static void test_faction_counts(void)
{
    g_autoptr(MusterLibrary) library = open_samples();
    assert_choices_are_counted(library, "tons=25:80", "faction");
    assert_choices_are_counted(library, "faction=SKUA year=3040 availability=5:", "faction");
    assert_choices_are_counted(library, "faction=FEN rating=F year=3060 availability=4:", "faction");
    assert_choices_are_counted(library, "faction=FEN rating=A type=mek availability=4:", "rating");
}

static void test_damage_follows_the_range(void)
{
    g_autoptr(MusterLibrary) library = open_samples();
    g_autoptr(MusterFilter) filter = test_filter_new(library, "at-range=1 damage=15: sort=-damage");
    g_autoptr(MusterFilter) fresh = test_filter_new(library, "at-range=18 damage=15: sort=-damage");
    g_autofree char *near = test_filter_list(filter), *expected = test_filter_list(fresh);
    g_assert_true(muster_filter_add(filter, "at-range", "18", NULL));
    g_autofree char *far = test_filter_list(filter);
    g_assert_cmpstr(far, ==, expected);
    g_assert_cmpstr(far, !=, near);
}

static void test_every_figure_sorts(void)
{
    g_autoptr(MusterLibrary) library = open_samples();
    g_autoptr(MusterFilter) filter = test_filter_new(library, "at-range=5");
    const MusterField *field = NULL;
    for (guint i = 0; (field = muster_field_at(i / 2)); i++) {
        if (field->kind != MUSTER_FIELD_FIGURE)
            continue;
        g_autofree char *order = g_strconcat(i % 2 ? "-" : "", field->key, NULL);
        g_assert_true(muster_filter_add(filter, "sort", order, NULL));
        g_autoptr(GPtrArray) entries = muster_filter_run(filter, 0);
        for (guint j = 1; j < entries->len; j++) {
            double before = muster_filter_figure(filter, field, entries->pdata[j - 1]);
            double after = muster_filter_figure(filter, field, entries->pdata[j]);
            g_assert_true(isnan(after) || (i % 2 ? before >= after : before <= after));
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/filter/terms", test_terms);
    g_test_add_func("/filter/lists", test_lists);
    g_test_add_func("/filter/counts", test_counts);
    g_test_add_func("/filter/refusals", test_refusals);
    g_test_add_func("/filter/facets", test_facets);
    g_test_add_func("/filter/factions", test_factions);
    g_test_add_func("/filter/faction-counts", test_faction_counts);
    g_test_add_func("/filter/damage-follows-the-range", test_damage_follows_the_range);
    g_test_add_func("/filter/every-figure-sorts", test_every_figure_sorts);
    return g_test_run();
}
