/* Properties that hold for any edit of any list. */
#include "fixture.h"
#include "support/engine/large-inputs.h"
#include "support/engine/lossless.h"

#define SEED 20260801

/* Every attribute that an edit may add, change or remove on an element that stays. */
static const char *const writable[] = {
    /* entity */
    "c3MasterIs",
    "c3UUID",
    "camoCategory",
    "camoFileName",
    "camoRotation",
    "camoScale",
    "commander",
    "deployment",
    "deploymentZone",
    "hidden",
    "pickUpId",
    /* crew */
    "advantages",
    "artillery",
    "clanperson",
    "commandB",
    "edge",
    "eiImplants",
    "ejected",
    "gender",
    "gunnery",
    "gunneryAero",
    "gunneryAeroB",
    "gunneryAeroL",
    "gunneryAeroM",
    "gunneryB",
    "gunneryL",
    "gunneryM",
    "hits",
    "implants",
    "initB",
    "name",
    "nick",
    "piloting",
    "pilotingAero",
    "portraitCat",
    "portraitFile",
    "toughness",
    /* locations and slots */
    "armorHit",
    "autocannonHit",
    "damageTaken",
    "directionalMountLocked",
    "isDestroyed",
    "isHit",
    "isMissing",
    "isRepairable",
    "munition",
    "points",
    "shots",
    "type",
    /* other damage and loads */
    "avionics",
    "cic",
    "damage",
    "direction",
    "dockingcollar",
    "driver",
    "engine",
    "fcs",
    "gear",
    "integrity",
    "kfboom",
    "leftThrust",
    "lifeSupport",
    "left",
    "load",
    "penalty",
    "rightThrust",
    "sensors",
    "sinks",
    /* lances and kills */
    "force",
    "killer",
    NULL,
};

/* Maps each element to its attributes as they are now. */
static GHashTable *note_attributes(MusterDocument *document)
{
    GHashTable *noted = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);

    for (MusterElement *element = muster_document_root(document); element;
         element = muster_element_following(element, NULL, NULL)) {
        GHashTable *values = g_hash_table_new(g_str_hash, g_str_equal);
        for (const MusterAttribute *attribute = muster_element_attributes(element); attribute->name;
             attribute++)
            g_hash_table_insert(values, (gpointer)attribute->name, (gpointer)attribute->value);
        g_hash_table_insert(noted, element, values);
    }
    return noted;
}

static const char *find_stray_change(GHashTable *from, GHashTable *to)
{
    GHashTableIter elements, attributes;
    gpointer element, values, name, value;

    for (g_hash_table_iter_init(&elements, from); g_hash_table_iter_next(&elements, &element, &values);) {
        GHashTable *others = g_hash_table_lookup(to, element);
        for (g_hash_table_iter_init(&attributes, values);
             others && g_hash_table_iter_next(&attributes, &name, &value);) {
            bool allowed = g_strv_contains(writable, name) &&
                           (!g_str_equal(name, "type") || muster_element_is(element, "slot"));
            if (!allowed && g_strcmp0(value, g_hash_table_lookup(others, name)) != 0)
                return name;
        }
    }
    return NULL;
}

/* The name of an attribute outside the list that differs from what was noted, or NULL. */
static const char *stray_change(GHashTable *before, MusterDocument *document)
{
    g_autoptr(GHashTable) after = note_attributes(document);
    const char *name = find_stray_change(before, after);

    return name ? name : find_stray_change(after, before);
}

static void assert_same_sums(MusterForce *force, MusterForce *reloaded)
{
    MusterTotals ours = muster_force_totals(force), theirs = muster_force_totals(reloaded);

    g_assert_cmpint(ours.bv, ==, theirs.bv);
    g_assert_cmpint(ours.bv_force, ==, theirs.bv_force);
    g_assert_cmpint(ours.bv_base, ==, theirs.bv_base);
    g_assert_cmpint(ours.bv_fresh, ==, theirs.bv_fresh);
    g_assert_cmpint(ours.points, ==, theirs.points);
    g_assert_cmpint(ours.cost.loaded, ==, theirs.cost.loaded);
    for (int i = 0; i < muster_force_lance_count(force); i++)
        g_assert_cmpint(muster_force_lance(force, i)->bv, ==, muster_force_lance(reloaded, i)->bv);
}

/* What the edits left in memory must be what a new reading of their text gives. */
static void assert_same_as_reloaded(MusterForce *force)
{
    g_autoptr(GBytes) bytes = muster_document_dup_bytes(muster_force_document(force));
    g_autoptr(MusterDocument) document = muster_document_new(bytes, NULL, NULL);
    g_autoptr(MusterForce) reloaded =
        muster_force_new(document, muster_force_library(force), muster_force_edition(force));

    g_assert_cmpint(muster_force_unit_count(reloaded), ==, muster_force_unit_count(force));
    g_assert_cmpint(muster_force_lance_count(reloaded), ==, muster_force_lance_count(force));
    assert_same_sums(force, reloaded);
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        const MusterUnit *again = muster_force_unit(reloaded, i);
        g_assert_cmpint(again->value.bv, ==, UNIT(i)->value.bv);
        g_assert_cmpint(again->value.bv_force, ==, UNIT(i)->value.bv_force);
        g_assert_cmpmem(again->value.bonuses, again->value.bonus_count * sizeof(MusterBonus),
                        UNIT(i)->value.bonuses, UNIT(i)->value.bonus_count * sizeof(MusterBonus));
        g_assert_cmpint(again->link.works, ==, UNIT(i)->link.works);
        g_assert_cmpint(again->link.members, ==, UNIT(i)->link.members);
        g_assert_cmpint(again->link.network, ==, UNIT(i)->link.network);
        g_assert_cmpint(again->carrier, ==, UNIT(i)->carrier);
        g_assert_cmpstr(again->crew.seats[0].texts[MUSTER_SEAT_NAME], ==,
                        UNIT(i)->crew.seats[0].texts[MUSTER_SEAT_NAME]);
        g_assert_true(!again->design || muster_condition_equal(again->condition, UNIT(i)->condition));
    }
}

static void assert_edits_are_safe(MusterForce *force, int count, GRand *random)
{
    MusterDocument *document = muster_force_document(force);
    g_autoptr(GBytes) original = muster_document_dup_bytes(document);
    g_autoptr(GHashTable) attributes = note_attributes(document);
    int total = muster_force_totals(force).bv, steps = 0;

    for (int i = 0; i < count; i++)
        test_force_edit_at_random(force, TEST_EDITS_ALL, random);
    g_assert_cmpstr(stray_change(attributes, document), ==, NULL);
    assert_same_as_reloaded(force);
    g_autofree char *stale = muster_document_root(document) ? test_find_stale_index(document) : NULL;
    g_assert_cmpstr(stale, ==, NULL);
    g_autoptr(GBytes) edited = muster_document_dup_bytes(document);

    while (muster_document_undo(document))
        steps++;
    g_autoptr(GBytes) undone = muster_document_dup_bytes(document);
    g_assert_cmpint(steps, <=, count);
    g_assert_true(g_bytes_equal(undone, original));
    g_assert_cmpint(muster_force_totals(force).bv, ==, total);

    while (muster_document_redo(document))
        steps--;
    g_autoptr(GBytes) redone = muster_document_dup_bytes(document);
    g_assert_cmpint(steps, ==, 0);
    g_assert_true(g_bytes_equal(redone, edited));
    assert_same_as_reloaded(force);
}

static MusterForce *force_of_every_design(MusterLibrary *library, guint stride)
{
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    MusterForce *force = muster_force_new_empty(library, MUSTER_EDITION_051);
    guint seen[MUSTER_FAMILY_COUNT] = {0};

    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        if (!entry->shadowed && seen[entry->family]++ % stride == 0)
            g_assert_cmpint(
                muster_force_add(force, muster_library_load(library, entry, NULL), MUSTER_NO_UNIT, NULL), >=,
                0);
    }
    muster_document_clear_history(muster_force_document(force));
    return force;
}

static void assert_conditions_read_back(MusterForce *force, int rounds)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);

    for (int i = 0; i < muster_force_unit_count(force); i++) {
        g_autofree char *untouched = muster_element_dup_source(muster_force_unit_element(force, i));
        for (int round = 0; round < rounds; round++) {
            g_autofree MusterCondition *condition = test_random_condition(UNIT(i), random);
            g_autoptr(GError) error = NULL;
            muster_force_set_condition(force, i, condition, &error);
            g_assert_no_error(error);
            g_assert_true(muster_condition_equal(UNIT(i)->condition, condition));
        }
        g_autofree MusterCondition *fresh = muster_condition_new(UNIT(i)->design);
        g_assert_true(muster_force_set_condition(force, i, fresh, NULL));
        g_assert_cmpint(UNIT(i)->value.bv_base, ==, UNIT(i)->value.bv_fresh);
        g_autofree char *mended = muster_element_dup_source(muster_force_unit_element(force, i));
        if (UNIT(i)->design->family == MUSTER_FAMILY_MEK)
            g_assert_cmpstr(mended, ==, untouched);
    }
    assert_same_as_reloaded(force);
}

static void test_sample_conditions_read_back(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterForce) force = force_of_every_design(library, 1);

    assert_conditions_read_back(force, 40);
}

static void test_corpus_conditions_read_back(void)
{
    g_autoptr(MusterLibrary) library = test_open_corpus_library();

    if (!library)
        return;
    g_autoptr(MusterForce) force = force_of_every_design(library, g_test_thorough() ? 2 : 25);
    assert_conditions_read_back(force, 4);
}

static void test_sample_edits(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);

    for (int round = 0; round < 10; round++) {
        g_autoptr(MusterForce) force = force_of_every_design(library, 1);
        assert_edits_are_safe(force, 150, random);
    }
}

static void drag_at_random(MusterForce *force, GRand *random)
{
    int index = g_rand_int_range(random, 0, muster_force_unit_count(force));

    for (int move = 0; move < 2 && UNIT(index)->design; move++) {
        g_autofree MusterCondition *trial = test_random_condition(UNIT(index), random);
        muster_force_preview_condition(force, index, trial);
    }
    if (g_rand_boolean(random))
        muster_force_cancel_preview(force);
    else
        g_assert_true(muster_force_commit_preview(force, NULL));
}

static void change_at_random(MusterForce *force, GRand *random)
{
    int choice = g_rand_int_range(random, 0, 12);

    if (choice < 2) {
        drag_at_random(force, random);
    } else if (choice < 4) {
        (choice == 2 ? muster_document_undo : muster_document_redo)(muster_force_document(force));
    } else if (choice < 6) {
        muster_force_begin(force, "Several");
        for (int i = 0; i < 3; i++)
            test_force_edit_at_random(force, TEST_EDITS_IN_PLACE, random);
        muster_force_end(force, choice == 4);
    } else {
        test_force_edit_at_random(force, choice < 8 ? TEST_EDITS_ALL : TEST_EDITS_IN_PLACE, random);
    }
}

/* Most edits value only their own unit again, and a later one that values them all would hide a slip.
 * Returns a bit for each kind of bonus that was met. */
static unsigned assert_figures_after_each_change(MusterForce *force, int count, GRand *random)
{
    unsigned met = 0;

    for (int i = 0; i < count; i++) {
        if (i % 50 == 0)
            muster_force_set_edition(force, i / 50 % MUSTER_EDITION_COUNT);
        change_at_random(force, random);
        assert_same_as_reloaded(force);
        for (int unit = 0; unit < muster_force_unit_count(force); unit++)
            for (int bonus = 0; bonus < UNIT(unit)->value.bonus_count; bonus++)
                met |= 1U << UNIT(unit)->value.bonuses[bonus].kind;
    }
    return met;
}

static void test_figures_after_each_edit(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autofree char *text = test_large_list_text(library, 40, TEST_LIST_PLAIN, SEED);
    g_autoptr(MusterForce) force = test_force_new(library, text), varied = force_of_every_design(library, 1);

    unsigned met = assert_figures_after_each_change(force, 600, random);
    met |= assert_figures_after_each_change(varied, 600, random);
    g_assert_cmphex(met, ==, (1U << MUSTER_BONUS_COUNT) - 1);
}

static GBytes *rewrite_with_edits(GBytes *original, gpointer library)
{
    g_autoptr(MusterDocument) document = muster_document_new(original, NULL, NULL);
    g_autoptr(MusterForce) force = muster_force_new(document, library, MUSTER_EDITION_051);
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);

    for (int i = 0; i < 20 + 10 * muster_force_unit_count(force); i++)
        test_force_edit_at_random(force, TEST_EDITS_IN_PLACE, random);
    return muster_document_dup_bytes(document);
}

static void assert_injections_survive(MusterForce *force)
{
    g_autoptr(GBytes) bytes = muster_document_dup_bytes(muster_force_document(force));
    g_autofree char *fault = test_find_lost_injection(bytes, rewrite_with_edits, muster_force_library(force));

    g_assert_cmpstr(fault, ==, NULL);
}

static void test_sample_injections(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterForce) force = force_of_every_design(library, 3);
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED + 1);

    for (int i = 0; i < 60; i++)
        test_force_edit_at_random(force, TEST_EDITS_IN_PLACE, random);
    assert_injections_survive(force);
}

static void edit_each_file(MusterLibrary *library, const char *relative, guint stride, GRand *random)
{
    g_autofree char *folder = test_corpus_find(relative);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    const char *name;

    while ((name = g_dir_read_name(dir))) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_str_has_suffix(name, ".mul") || g_str_hash(name) % stride != 0)
            continue;
        g_autoptr(MusterForce) force = test_force_load(library, path);
        g_test_message("%s", name);
        if (g_str_equal(relative, "real"))
            assert_injections_survive(force);
        g_rand_set_seed(random, g_str_hash(name));
        assert_edits_are_safe(force, 60, random);
        if (g_test_thorough() && muster_force_unit_count(force) > 0)
            assert_figures_after_each_change(force, 150, random);
    }
}

static void test_corpus_edits(void)
{
    g_autoptr(MusterLibrary) library = test_open_corpus_library();
    g_autoptr(GRand) random = g_rand_new();

    if (!library)
        return;
    edit_each_file(library, "real", 1, random);
    edit_each_file(library, "cases", 1, random);
    edit_each_file(library, "reference/forces", g_test_thorough() ? 1 : 8, random);
}

static void test_a_stray_change_is_noticed(void)
{
    g_autoptr(MusterForce) force = list_of(HEAVY " quirks='cowl'/>");
    MusterDocument *document = muster_force_document(force);
    g_autoptr(GHashTable) attributes = note_attributes(document);

    muster_force_begin(force, "Lose a quirk");
    muster_element_set(muster_force_unit_element(force, 0), "quirks", NULL);
    muster_force_end(force, TRUE);
    g_assert_cmpstr(stray_change(attributes, document), ==, "quirks");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/random/sample-conditions-read-back", test_sample_conditions_read_back);
    g_test_add_func("/random/sample-edits", test_sample_edits);
    g_test_add_func("/random/figures-after-each-edit", test_figures_after_each_edit);
    g_test_add_func("/random/sample-injections", test_sample_injections);
    g_test_add_func("/random/a-stray-change-is-noticed", test_a_stray_change_is_noticed);
    g_test_add_func("/random/corpus-conditions-read-back", test_corpus_conditions_read_back);
    g_test_add_func("/random/corpus-edits", test_corpus_edits);
    return g_test_run();
}
