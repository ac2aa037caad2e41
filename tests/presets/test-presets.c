#include "support/command.h"
#include "support/engine/forces.h"
#include "support/support.h"

#include <muster/error.h>
#include <muster/presets.h>

enum {
    AVOCET,       /* four LRM 15 bins */
    CAPERCAILLIE, /* two AC/20, an LRM 10 and an SRM 6 */
    PTARMIGAN,    /* a Clan LRM 15 */
    DOTTEREL,     /* none */
};

static MusterForce *open_force(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();

    return test_force_new(library, "<unit version=\"0.50.07\"><entity chassis=\"Avocet\" model=\"AVC-2L\"/>"
                                   "<entity chassis=\"Capercaillie\" model=\"CPC-9A\"/>"
                                   "<entity chassis=\"Ptarmigan\" model=\"Prime\"/>"
                                   "<entity chassis=\"Dotterel\" model=\"DTR-4C\"/></unit>");
}

static char *dup_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "muster", "presets.json", NULL);
}

static void write_file(const char *text)
{
    g_autofree char *path = dup_path(), *folder = g_path_get_dirname(path);

    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void assert_munitions(MusterForce *force, int index, const char *expected)
{
    const MusterUnit *unit = muster_force_unit(force, index);
    g_autoptr(GString) names = g_string_new(NULL);

    for (int i = 0; i < unit->design->mount_count; i++) {
        MusterEquipmentId held = unit->condition->mounts[i].equipment;
        if (muster_design_is_bin(unit->design, i) && strstr(muster_equipment_name(held), "LRM"))
            g_string_append_printf(names, "%s;", muster_munition_name(held));
    }
    g_assert_cmpstr(names->str, ==, expected);
}

static void test_apply(void)
{
    write_file(
        "{\"format\": \"muster-presets\", \"version\": 1, \"presets\": [{\"name\": \"Guided\", \"loads\": "
        "[\"IS Ammo LRM-20 Semi-guided\", \"Rounds of the future\", \"IS Ammo LRM-20\"]}]}");
    g_autoptr(GPtrArray) presets = muster_presets_load(NULL);
    g_autoptr(MusterForce) force = open_force();
    g_autofree char *before = test_force_text(force);
    g_auto(MusterPresetOutcome) outcome = {0};
    int units[] = {AVOCET, CAPERCAILLIE, PTARMIGAN, DOTTEREL};

    g_assert_true(muster_preset_apply(presets->pdata[0], force, units, G_N_ELEMENTS(units), &outcome, NULL));
    assert_munitions(force, AVOCET, "Semi-guided;Standard;Semi-guided;Standard;");
    assert_munitions(force, CAPERCAILLIE, "Semi-guided;");
    assert_munitions(force, PTARMIGAN, "Standard;");
    g_assert_cmpint(outcome.changed, ==, 3);
    g_assert_cmpint(outcome.kept, ==, 2);
    g_assert_cmpuint(outcome.misses->len, ==, 4);
    g_assert_cmpint(g_array_index(outcome.misses, MusterPresetMiss, 0).reason, ==, MUSTER_MISS_NO_CHOICE);
    g_autofree char *text =
        muster_preset_miss_dup_text(&g_array_index(outcome.misses, MusterPresetMiss, 3), force);
    g_assert_true(g_pattern_match_simple("Ptarmigan Prime, *: it does not take Semi-guided rounds", text));

    muster_document_undo(muster_force_document(force));
    g_autofree char *after = test_force_text(force);
    g_assert_cmpstr(after, ==, before);
}

static void test_destroyed_bins_are_left(void)
{
    MusterEquipmentId load = muster_equipment_find("IS Ammo LRM-15 Swarm", strlen("IS Ammo LRM-15 Swarm"));
    g_autoptr(MusterForce) force = open_force();
    g_auto(MusterPresetOutcome) outcome = {0};

    test_force_set(force, AVOCET, "structure.LT=0");
    g_assert_true(
        muster_preset_apply(&(MusterPreset){NULL, &load, 1}, force, &(int){AVOCET}, 1, &outcome, NULL));
    g_assert_cmpint(outcome.changed, ==, 2);
    g_assert_cmpuint(outcome.misses->len, ==, 2);
    g_assert_cmpint(g_array_index(outcome.misses, MusterPresetMiss, 0).reason, ==, MUSTER_MISS_DESTROYED);
}

static void test_save_and_delete(void)
{
    g_autoptr(MusterForce) force = open_force();
    g_autoptr(GError) taken = NULL, nothing = NULL, missing = NULL;

    g_assert_true(muster_presets_save(" Zéro <b> ", force, CAPERCAILLIE, FALSE, NULL));
    g_assert_true(muster_presets_save("alpha", force, CAPERCAILLIE, FALSE, NULL));
    g_assert_false(muster_presets_save("ALPHA", force, AVOCET, FALSE, &taken));
    g_assert_error(taken, G_IO_ERROR, G_IO_ERROR_EXISTS);
    g_assert_true(muster_presets_save("Alpha", force, AVOCET, TRUE, NULL));
    g_assert_false(muster_presets_save("Beta", force, DOTTEREL, FALSE, &nothing));
    g_assert_error(nothing, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE);
    g_assert_false(muster_presets_save(" ", force, AVOCET, FALSE, NULL));

    g_autoptr(GPtrArray) presets = muster_presets_load(NULL);
    g_assert_cmpuint(presets->len, ==, 2);
    g_autofree char *summary = muster_preset_dup_summary(presets->pdata[0]);
    g_assert_cmpstr(summary, ==, "4 × LRM 15 Ammo");
    g_assert_true(muster_presets_find(presets, "ZÉRO <B>", NULL) == presets->pdata[1]);
    g_assert_true(muster_presets_delete("alpha", NULL));
    g_assert_false(muster_presets_delete("alpha", &missing));
    g_assert_error(missing, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND);
}

static void test_nothing_is_lost(void)
{
    static const char *const unusable[] = {
        "", "{\"format\": \"muster-pre", "[]",
        "{\"format\": \"muster-presets\", \"version\": 2, \"presets\": []}",
        "{\"format\": \"muster-presets\", \"version\": 1, \"presets\": [{\"name\": \"A\", \"loads\": [1]}]}"};
    g_autoptr(MusterForce) force = open_force();
    g_autofree char *path = dup_path();

    for (gsize i = 0; i < G_N_ELEMENTS(unusable); i++) {
        g_autoptr(GError) error = NULL;
        write_file(unusable[i]);
        g_assert_false(muster_presets_save("New", force, AVOCET, TRUE, &error));
        g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED);
        g_autofree char *left = test_read_file(path);
        g_assert_cmpstr(left, ==, unusable[i]);
    }
    write_file("{\"format\": \"muster-presets\", \"version\": 1, \"presets\": [{\"name\": \"A\", \"note\": "
               "\"mine\", \"loads\": [\"Unheard of\"]}]}");
    g_assert_true(muster_presets_save("New", force, AVOCET, FALSE, NULL));
    g_autofree char *saved = test_read_file(path);
    g_assert_true(strstr(saved, "\"mine\"") && strstr(saved, "Unheard of"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/presets/apply", test_apply);
    g_test_add_func("/presets/destroyed-bins-are-left", test_destroyed_bins_are_left);
    g_test_add_func("/presets/save-and-delete", test_save_and_delete);
    g_test_add_func("/presets/nothing-is-lost", test_nothing_is_lost);
    return g_test_run();
}
