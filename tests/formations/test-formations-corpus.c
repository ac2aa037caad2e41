/* Each design's answer to each requirement, against those of MegaMek 0.49.3. */
#include "support/command.h"
#include "support/engine/filters.h"
#include "support/engine/forces.h"
#include "support/support.h"

#include <muster/formations.h>

#define HEAVIEST_CLASS 5

typedef struct {
    GArray *entries; /* MusterEntry, with the role that the reference had for it */
    int checks, differences;
} Comparison;

static GPtrArray *read_rows(const char *path)
{
    g_autofree char *text = test_read_file(path);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)json_object_unref);

    for (char **line = lines; *line; line++) {
        g_autoptr(JsonNode) node = json_from_string(*line, NULL);
        g_ptr_array_add(rows, json_node_dup_object(node));
    }
    return rows;
}

/* The roles of 2021 came from a list of MegaMek's, and not from the designs, so they are an input here. */
static GArray *find_entries(MusterLibrary *library, const GPtrArray *sample)
{
    g_autoptr(GHashTable) by_file = test_entries_by_file(library);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(MusterEntry));

    for (guint i = 0; i < sample->len; i++) {
        const MusterEntry *found =
            g_hash_table_lookup(by_file, json_object_get_string_member(sample->pdata[i], "path"));
        g_assert_nonnull(found);
        MusterEntry entry = *found;
        entry.role = json_object_get_string_member(sample->pdata[i], "role");
        g_array_append_val(entries, entry);
    }
    return entries;
}

/* A design's answer is yes if it meets all of ALL, and one of ANY unless that is 0. */
static void compare(Comparison *comparison, const MusterFormation *formation, const char *label,
                    const char *answers, guint all, guint any)
{
    for (guint i = 0; i < comparison->entries->len; i++) {
        const MusterEntry *entry = &g_array_index(comparison->entries, MusterEntry, i);
        guint meets = muster_formation_member(formation, entry).meets;
        bool answer = (meets & all) == all && (!any || (meets & any));
        comparison->checks++;
        if (answer == (answers[i] == '1'))
            continue;
        comparison->differences++;
        g_test_message("%s | %s | %s here | %s", muster_formation_info(formation)->name, label,
                       answer ? "yes" : "no", entry->file);
    }
}

static guint requirements_of_kind(const MusterFormation *formation, MusterRequirementKind kind)
{
    guint bits = 0;

    for (int i = 0; i < muster_formation_info(formation)->requirement_count; i++)
        bits |= (guint)(muster_formation_requirement(formation, i, NULL, 0, 4).kind == kind) << i;
    return bits;
}

static void assert_minimums(const MusterFormation *formation, int position, JsonObject *criterion)
{
    JsonArray *minimums = json_object_get_array_member(criterion, "minimumForSizes1To12");

    for (int size = 1; size <= 12; size++)
        g_assert_cmpint(muster_formation_requirement(formation, position, NULL, 0, size).need, ==,
                        json_array_get_int_element(minimums, size - 1));
}

/* From the last back, since requirements added after 2021 come first. */
static void compare_counted(Comparison *comparison, const MusterFormation *formation, JsonArray *criteria)
{
    guint counted = requirements_of_kind(formation, MUSTER_REQUIRE_SOME);
    int position = -1;

    for (guint i = json_array_get_length(criteria); i-- > 0;) {
        JsonObject *criterion = json_array_get_object_element(criteria, i);
        position = g_bit_nth_msf(counted, position);
        g_assert_cmpint(position, >, 0);
        assert_minimums(formation, position, criterion);
        guint any = 1U << position;
        /* What are now two alternatives may have been one requirement. */
        if (muster_formation_requirement(formation, position, NULL, 0, 4).alternative &&
            !json_object_get_boolean_member(criterion, "pairedWithPrevious"))
            any |= 1U << --position;
        compare(comparison, formation, json_object_get_string_member(criterion, "description"),
                json_object_get_string_member(criterion, "answers"), 0, any);
    }
}

static void compare_blueprint(Comparison *comparison, JsonObject *blueprint)
{
    const MusterFormation *formation =
        muster_formation_find(json_object_get_string_member(blueprint, "name"), NULL);
    g_assert_nonnull(formation);
    const MusterFormationInfo *info = muster_formation_info(formation);
    const char *label = json_object_get_string_member(blueprint, "mainDescription");
    bool bounds_weight = json_object_get_int_member(blueprint, "minWeightClass") > 0 ||
                         json_object_get_int_member(blueprint, "maxWeightClass") < HEAVIEST_CLASS;
    guint weight = bounds_weight ? 1U << 1 : 0;

    g_assert_cmpstr(info->category, ==, json_object_get_string_member(blueprint, "category"));
    g_assert_cmpstr(info->faction, ==, json_object_get_string_member(blueprint, "exclusiveFaction"));
    g_assert_cmpint(info->aerospace, !=, json_object_get_boolean_member(blueprint, "ground"));
    if (label)
        compare(comparison, formation, label, json_object_get_string_member(blueprint, "mainAnswers"),
                requirements_of_kind(formation, MUSTER_REQUIRE_EVERY) & ~weight, 0);
    compare_counted(comparison, formation, json_object_get_array_member(blueprint, "otherCriteria"));
}

static void test_answers_agree(void)
{
    g_autofree char *blueprints_path = test_corpus_path("reference/formations.jsonl");
    g_autoptr(MusterLibrary) library = blueprints_path ? test_open_corpus_library() : NULL;
    if (!library)
        return;
    g_autofree char *sample_path = test_corpus_path("reference/formations-sample.jsonl");
    g_autoptr(GPtrArray) blueprints = read_rows(blueprints_path), sample = read_rows(sample_path);
    g_autoptr(GArray) entries = find_entries(library, sample);
    Comparison comparison = {entries};

    for (guint i = 0; i < blueprints->len; i++)
        compare_blueprint(&comparison, blueprints->pdata[i]);
    g_test_message("%d of %d checks differ", comparison.differences, comparison.checks);
    g_assert_cmpint(comparison.differences * 100, <=, comparison.checks);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/formations/corpus/answers-agree", test_answers_agree);
    return g_test_run();
}
