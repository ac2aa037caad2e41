#include "support/command.h"
#include "support/engine/filters.h"
#include "support/support.h"

static MusterLibrary *library;

static gboolean open_corpus(void)
{
    g_autofree char *root = test_corpus_path("installs/0.50");
    if (root && !library)
        library = muster_library_open(root, NULL, NULL, NULL, NULL);
    return root != NULL;
}

static guint count_meeting(const char *terms)
{
    g_autoptr(MusterFilter) filter = test_filter_new(library, terms);
    g_autoptr(GPtrArray) entries = muster_filter_run(filter, 0);
    return entries->len;
}

static void test_known_designs(void)
{
    static const char *const cases[][2] = {
        {"Atlas AS7-D",
         "firepower=60 heat=29 armor-pct=99 damage=72 at-range=7 mul-id=140 quirk=command_mech"},
        {"Atlas AS7-D", "faction=DC year=3050"},
        {"Awesome AWS-8Q", "firepower=33 heat=31 dissipation=28 heat-efficiency=-3 equipment=PPC:3"},
        {"Locust LCT-1V", "armor-pct=93"},
        {"Wasp WSP-1A", "armor-pct=70"},
        {"Black Knight BLK-NT-3A", "walk=4"},
    };
    if (!open_corpus())
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterFilter) filter = test_filter_new(library, cases[i][1]);
        if (!muster_filter_matches(filter, test_entry_named(library, cases[i][0])))
            g_error("%s does not have %s", cases[i][0], cases[i][1]);
    }
    g_autoptr(MusterFilter) suns = test_filter_new(library, "faction=FS year=3025");
    g_assert_false(muster_filter_matches(suns, test_entry_named(library, "Timber Wolf Prime")));
}

/* A maximum set too low would put designs over it, and one set too high would leave none at it. */
static void test_armor_limits(void)
{
    static const char *const types[] = {"mek", "vehicle", "battle_armour", "protomek",
                                        "conventional_fighter"};
    if (!open_corpus())
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autofree char *over = g_strdup_printf("type=%s armor-pct=101:", types[i]);
        g_autofree char *at = g_strdup_printf("type=%s armor-pct=100", types[i]);
        g_assert_cmpuint(count_meeting(over), ==, 0);
        g_assert_cmpuint(count_meeting(at), >, 0);
    }
}

/* Each line, as a JsonNode. Caller unrefs. */
static GPtrArray *read_lines(const char *relative)
{
    g_autofree char *path = test_corpus_find(relative);
    g_autofree char *text = test_read_file(path);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    GPtrArray *nodes = g_ptr_array_new_with_free_func((GDestroyNotify)json_node_unref);
    for (GStrv line = lines; *line; line++)
        g_ptr_array_add(nodes, json_from_string(*line, NULL));
    return nodes;
}

/* Returns how many answers were checked. */
static guint check_answers(const GPtrArray *sample, const char *description, const char *answers)
{
    static const char *const criteria[][2] = {
        {"Damage 25+ at range 7", "at-range=7 damage=25:"},
        {"Damage 10+ at range 9", "at-range=9 damage=10:"},
        {"Damage <= 10 at range 9", "at-range=9 damage=:10"},
        {"Damage 10 at range 18", "at-range=18 damage=10:"},
        {"Weapon with damage 5+ at range 15", "at-range=15 best-hit=5:"},
        {"Weapon with damage 5+ at range 18", "at-range=18 best-hit=5:"},
    };
    gsize known = 0;
    while (known < G_N_ELEMENTS(criteria) && g_strcmp0(description, criteria[known][0]) != 0)
        known++;
    if (known == G_N_ELEMENTS(criteria))
        return 0;
    g_autoptr(MusterFilter) filter = test_filter_new(library, criteria[known][1]);
    for (guint i = 0; i < sample->len; i++) {
        const MusterEntry *entry = sample->pdata[i];
        if (muster_filter_matches(filter, entry) != (answers[i] == '1'))
            g_test_fail_printf("%s: MegaMek disagrees on “%s”", entry->file, description);
    }
    return sample->len;
}

static GPtrArray *find_sample(void)
{
    g_autoptr(GPtrArray) lines = read_lines("reference/formations-sample.jsonl");
    g_autoptr(GHashTable) by_file = test_entries_by_file(library);
    GPtrArray *sample = g_ptr_array_new();
    for (guint i = 0; i < lines->len; i++) {
        JsonObject *unit = json_node_get_object(lines->pdata[i]);
        MusterEntry *entry = g_hash_table_lookup(by_file, json_object_get_string_member(unit, "path"));
        g_assert_nonnull(entry);
        g_assert_cmpint(entry->weight_class, ==, json_object_get_int_member(unit, "weightClass"));
        g_ptr_array_add(sample, entry);
    }
    return sample;
}

static void test_damage_as_megamek(void)
{
    if (!open_corpus())
        return;
    g_autoptr(GPtrArray) sample = find_sample();
    g_autoptr(GPtrArray) formations = read_lines("reference/formations.jsonl");
    guint checked = 0;
    for (guint i = 0; i < formations->len; i++) {
        JsonObject *formation = json_node_get_object(formations->pdata[i]);
        JsonArray *others = json_object_get_array_member(formation, "otherCriteria");
        checked += check_answers(sample, json_object_get_string_member(formation, "mainDescription"),
                                 json_object_get_string_member(formation, "mainAnswers"));
        for (guint j = 0; j < json_array_get_length(others); j++) {
            JsonObject *other = json_array_get_object_element(others, j);
            checked += check_answers(sample, json_object_get_string_member(other, "description"),
                                     json_object_get_string_member(other, "answers"));
        }
    }
    g_test_message("%u answers checked", checked);
    g_assert_cmpuint(checked, >=, 6 * sample->len);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/filter-corpus/known-designs", test_known_designs);
    g_test_add_func("/filter-corpus/armor-limits", test_armor_limits);
    g_test_add_func("/filter-corpus/damage-as-megamek", test_damage_as_megamek);
    int status = g_test_run();
    g_clear_pointer(&library, muster_library_unref);
    return status;
}
