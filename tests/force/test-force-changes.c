/* What watchers are told, and previews. */
#include "fixture.h"

#define NETWORK MASTER " c3UUID='M'/>" TANK "/>" SLAVE " c3UUID='S' c3MasterIs='M'/>"

static void log_change(MusterForce *force, const MusterForceChange *change, gpointer log)
{
    g_string_append(log, change->list ? "list" : change->preview ? "trial" : "edit");
    for (int i = 0; i < change->count; i++)
        g_string_append_printf(log, " %d", change->units[i]);
    g_string_append_c(log, ';');
}

#define assert_told(log, expected)                 \
    do {                                           \
        g_assert_cmpstr((log)->str, ==, expected); \
        g_string_truncate(log, 0);                 \
    } while (0)

static void test_watchers_learn_what_changed(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(MusterForce) force = list_of(NETWORK);
    MusterDocument *document = muster_force_document(force);
    guint watch = muster_force_watch(force, log_change, log);
    const MusterCondition *untouched = UNIT(1)->condition;

    test_force_set(force, 2, "name=A;name=A");
    assert_told(log, "edit 2;");
    test_force_set(force, 0, "structure.LA=0");
    assert_told(log, "edit 0 2;");
    muster_document_undo(document);
    muster_document_redo(document);
    assert_told(log, "edit 0 2;edit 0 2;");
    g_assert_true(UNIT(1)->condition == untouched);
    test_force_set(force, 1, "lance=A");
    muster_force_set_edition(force, MUSTER_EDITION_CORE);
    assert_told(log, "list;list;");
    muster_force_unwatch(force, watch);
    test_force_set(force, 1, "name=B");
    assert_told(log, "");
}

static void test_several_edits_as_one(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(MusterForce) force = list_of(NETWORK);
    MusterDocument *document = muster_force_document(force);

    muster_force_watch(force, log_change, log);
    muster_force_begin(force, "Both");
    test_force_set(force, 0, "gunnery=2");
    test_force_set(force, 1, "gunnery=2");
    g_assert_cmpint(UNIT(1)->value.gunnery, ==, 2);
    muster_force_end(force, TRUE);
    assert_told(log, "edit 0 1;");
    g_assert_cmpstr(muster_document_undo_label(document), ==, "Both");

    muster_force_begin(force, "Neither");
    test_force_set(force, 0, "gunnery=7");
    muster_force_end(force, FALSE);
    g_assert_cmpint(UNIT(0)->value.gunnery, ==, 2);
    muster_document_undo(document);
    g_assert_false(muster_document_is_modified(document));
}

static void test_keys_follow_units(void)
{
    g_autoptr(MusterForce) force = list_of(NETWORK);
    guint tank = UNIT(1)->key;

    g_assert_true(muster_force_move(force, EACH(1), 0, NULL));
    g_assert_cmpint(muster_force_find_key(force, tank)->index, ==, 0);
    g_assert_true(muster_force_remove(force, EACH(0), NULL));
    g_assert_null(muster_force_find_key(force, tank));
    muster_force_set_edition(force, MUSTER_EDITION_CORE);
    muster_document_undo(muster_force_document(force));
    muster_document_undo(muster_force_document(force));
    g_assert_true(muster_force_find_key(force, tank) == UNIT(1));
}

static void test_the_library_may_come_later(void)
{
    g_autoptr(MusterForce) force = test_force_new(NULL, "<unit>\n" NETWORK "</unit>");
    g_autoptr(MusterLibrary) library = test_open_samples();

    g_assert_cmpint(muster_force_totals(force).unscored, ==, 3);
    g_assert_cmpint(muster_force_unit_line(force, 2), ==, 2);
    test_force_set(force, 0, "gunnery=3");
    muster_force_set_library(force, library);
    g_assert_cmpint(muster_force_totals(force).scored, ==, 3);
    g_assert_cmpint(UNIT(2)->link.master, ==, 0);
    muster_force_set_library(force, NULL);
    g_assert_cmpint(muster_force_totals(force).bv, ==, 0);
}

static void test_previews(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(MusterForce) force = list_of(NETWORK);
    MusterDocument *document = muster_force_document(force);
    g_autofree MusterCondition *trial = muster_condition_copy(UNIT(0)->condition);
    int before = muster_force_totals(force).bv;

    muster_force_watch(force, log_change, log);
    trial->locations[MUSTER_MEK_LEFT_LEG].armor = 0;
    muster_force_preview_condition(force, 0, trial);
    assert_told(log, "trial 0 2;");
    g_assert_cmpint(muster_force_totals(force).bv, <, before);
    muster_force_cancel_preview(force);
    assert_told(log, "trial 0 2;");
    g_assert_cmpint(muster_force_totals(force).bv, ==, before);

    muster_force_preview_condition(force, 0, trial);
    int expected = muster_force_value_with_skills(force, 0, 2, 3);
    muster_force_preview_skills(force, 0, 0, 2, 3);
    g_assert_cmpint(UNIT(0)->value.bv, ==, expected);
    g_assert_false(muster_document_is_modified(document));
    g_string_truncate(log, 0);
    g_assert_true(muster_force_commit_preview(force, NULL));
    assert_told(log, "edit 0 2;");
    g_assert_cmpint(UNIT(0)->value.bv, ==, expected);

    muster_force_preview_skills(force, 1, 0, 0, 0);
    muster_document_undo(document);
    g_assert_false(muster_document_is_modified(document));
    g_assert_cmpint(muster_force_totals(force).bv, ==, before);
}

static void test_a_removed_unit_outlives_its_library(void)
{
    g_autoptr(MusterForce) force = list_of(NETWORK);
    int total = muster_force_totals(force).bv;

    g_assert_true(muster_force_remove(force, EACH(1), NULL));
    muster_force_set_library(force, NULL);
    g_autoptr(MusterLibrary) library = test_open_samples();
    muster_force_set_library(force, library);
    g_assert_true(muster_document_undo(muster_force_document(force)));
    g_assert_cmpint(muster_force_totals(force).bv, ==, total);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/changes/watchers-learn-what-changed", test_watchers_learn_what_changed);
    g_test_add_func("/changes/several-edits-as-one", test_several_edits_as_one);
    g_test_add_func("/changes/keys-follow-units", test_keys_follow_units);
    g_test_add_func("/changes/the-library-may-come-later", test_the_library_may_come_later);
    g_test_add_func("/changes/previews", test_previews);
    g_test_add_func("/changes/a-removed-unit-outlives-its-library", test_a_removed_unit_outlives_its_library);
    return g_test_run();
}
