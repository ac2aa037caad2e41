#include "support/engine/installs.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <muster/install.h>
#include <muster/settings.h>

static MusterInstall *recognise(const char *path, GError **error)
{
    g_autofree char *absolute = test_scratch_path(path);
    return muster_install_recognise(absolute, error);
}

static void assert_root(const char *chosen, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterInstall) install = recognise(chosen, &error);
    g_assert_no_error(error);
    g_autofree char *root = test_scratch_path(expected);
    g_assert_cmpstr(install->root, ==, root);
}

static void assert_version(const char *path, const char *expected)
{
    g_autoptr(MusterInstall) install = recognise(path, NULL);
    g_assert_cmpstr(install->version, ==, expected);
}

static void test_versions_compare_as_numbers(void)
{
    g_assert_cmpint(muster_version_compare("0.51.0", "0.51.00"), ==, 0);
    g_assert_cmpint(muster_version_compare("0.51", "0.51.00.0"), ==, 0);
    g_assert_cmpint(muster_version_compare("0.49.19-SNAPSHOT", "0.49.19"), ==, 0);
    g_assert_cmpint(muster_version_compare("0.49.9", "0.49.12"), <, 0);
    g_assert_cmpint(muster_version_compare("0.50.08", "0.50.7"), >, 0);
    g_assert_cmpint(muster_version_compare("0.51.00.1", "0.51.00"), >, 0);
    g_assert_cmpint(muster_version_compare(NULL, "0.1"), <, 0);
    g_assert_cmpint(muster_version_compare(NULL, NULL), ==, 0);

    g_assert_cmpint(muster_version_edition(NULL), ==, MUSTER_EDITION_051);
    g_assert_cmpint(muster_version_edition("0.51.0"), ==, MUSTER_EDITION_051);
    g_assert_cmpint(muster_version_edition("0.51.01"), ==, MUSTER_EDITION_CORE);
}

static void test_chosen_folder_is_forgiven(void)
{
    test_install_write_mek("games/mm-0.50.9/data/mekfiles/meks/a.mtf", "Tern", "A");
    test_install_write_mek("games/mm-0.50.10/data/mekfiles/meks/a.mtf", "Tern", "A");
    test_install_write_mek("games/mm-0.50.9/userdata/data/mekfiles/b.mtf", "Tern", "B");
    test_install_write_mek("old/data/mechfiles/a.mtf", "Tern", "A");
    test_install_write_mek("mine/light/a.MTF", "Tern", "A");

    assert_root("games/mm-0.50.9/", "games/mm-0.50.9");
    assert_root("games/mm-0.50.9/data", "games/mm-0.50.9");
    assert_root("games/mm-0.50.9/data/mekfiles/meks/a.mtf", "games/mm-0.50.9");
    assert_root("games/mm-0.50.9/userdata/data/mekfiles", "games/mm-0.50.9");
    assert_root("games", "games/mm-0.50.10");
    assert_root("old/data/mechfiles", "old");
    assert_root("mine", "mine");
}

static void test_other_folder_is_refused(void)
{
    test_install_write("letters/mother.txt", "Dear");
    g_autoptr(GError) error = NULL;
    g_assert_null(recognise("letters", &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    g_assert_nonnull(strstr(error->message, "data/mekfiles"));
    g_clear_error(&error);
    g_assert_null(recognise("absent", &error));
    g_assert_nonnull(strstr(error->message, "does not exist"));
}

static void test_version_sources(void)
{
    test_install_write_mek("mm/data/mekfiles/a.mtf", "Tern", "A");
    assert_version("mm", NULL);
    test_install_write("mm/docs/history.txt", "VERSION HISTORY:\n------\n0.50.07\n+ Fix 1.2.3\n");
    assert_version("mm", "0.50.07");
    test_install_write("mm/docs/history.txt",
                       "\uFEFFVERSION HISTORY:\r\n------\r\n0.51.01\r\n\r\n0.51.0 (2026-06-06 1600 UTC)\r\n");
    assert_version("mm", "0.51.0");

    test_install_write("mm/MegaMek.jar", "not a zip");
    assert_version("mm", "0.51.0");
    test_install_write_zip(
        "mm/lib/MegaMek.jar",
        (const char *[]){"Version.properties", "# c\nmajor=0\r\nminor = 50\npatch=8\n", NULL});
    assert_version("mm", "0.50.08");
    test_install_write_zip(
        "mm/MegaMek.jar",
        (const char *[]){"megamek/Version.properties", "major=0\nminor=51\npatch=2\nrevision=7\n", NULL});
    assert_version("mm", "0.51.02.7");

    g_autoptr(MusterLibrary) library = test_install_open("mm");
    g_assert_cmpstr(muster_library_version(library), ==, "0.51.02.7");
    g_assert_cmpint(muster_library_edition(library), ==, MUSTER_EDITION_CORE);
}

static void write_below(const char *base, const char *path, const char *text)
{
    g_autofree char *file = g_build_filename(base, path, NULL);
    g_autofree char *folder = g_path_get_dirname(file);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_true(g_file_set_contents(file, text, -1, NULL));
}

/* Returns its root. */
static char *place_install(const char *base, const char *path, const char *version)
{
    char *root = g_build_filename(base, path, NULL);
    write_below(root, "data/mekfiles/name_changes.txt", "");
    write_below(root, "docs/history.txt", version);
    return root;
}

static void test_installs_are_found(void)
{
    g_assert_null(muster_library_default_root());
    g_autofree char *scratch = test_scratch_path("elsewhere");
    g_autofree char *launched = place_install(g_get_user_data_dir(), "MegaMek/MekHQ Core (0.50.9)", "0.50.9");
    g_autofree char *unpacked =
        place_install(g_get_home_dir(), "Downloads/mekhq-0.49/mekhq-0.49.19", "0.49.19");
    g_autofree char *registered = place_install(scratch, "game", "0.50.10");
    g_autofree char *registry =
        g_strdup_printf("{\"installations\": [7, {\"canonicalRoot\": 7}, {\"canonicalRoot\": {}},"
                        "{\"canonicalRoot\":"
                        "\"/gone\"}, {\"canonicalRoot\": \"%s\"}, {\"canonicalRoot\": \"%s\"}]}",
                        launched, registered);
    write_below(g_get_home_dir(), ".megamek/launcher-registry.json", registry);
    write_below(g_get_user_state_dir(), "MegaMek/launcher-registry.json", "{\"installations\": [");

    g_autoptr(GPtrArray) installs = muster_install_find_all();
    const char *newest_first[] = {registered, launched, unpacked};
    g_assert_cmpuint(installs->len, ==, G_N_ELEMENTS(newest_first));
    for (guint i = 0; i < installs->len; i++) {
        g_autofree char *expected = realpath(newest_first[i], NULL);
        g_assert_cmpstr(((MusterInstall *)installs->pdata[i])->root, ==, expected);
    }
}

static void assert_default_root(const char *expected_name)
{
    g_autofree char *root = muster_library_default_root();
    g_autofree char *name = g_path_get_basename(root);
    g_assert_cmpstr(name, ==, expected_name);
}

static void test_flatpak_looks_in_host_folders(void)
{
    g_setenv("FLATPAK_ID", "io.github.muster_app.Muster", TRUE);
    /* The sandbox shows the launcher's folder a second time, among the app's own data. */
    g_free(place_install(g_get_user_data_dir(), "MegaMek/mirrored", "0.51.0"));
    g_assert_null(muster_library_default_root());

    g_autofree char *registered = place_install(g_get_home_dir(), "registered", "0.50.9");
    g_autofree char *registry =
        g_strdup_printf("{\"installations\": [{\"canonicalRoot\": \"%s\"}]}", registered);
    write_below(g_get_home_dir(), ".local/state/MegaMek/launcher-registry.json", registry);
    assert_default_root("registered");

    g_autofree char *moved_data = test_scratch_path("moved-data");
    g_free(place_install(moved_data, "MegaMek/launched", "0.50.10"));
    g_setenv("HOST_XDG_DATA_HOME", moved_data, TRUE);
    assert_default_root("launched");
    g_unsetenv("HOST_XDG_DATA_HOME");
    g_unsetenv("FLATPAK_ID");
}

static void test_default_root_order(void)
{
    g_free(place_install(g_get_home_dir(), "megamek-older", "0.50.9"));
    g_free(place_install(g_get_home_dir(), "megamek-newer", "0.50.10"));
    g_autofree char *chosen = place_install(g_get_home_dir(), "chosen", "0.49.1");
    assert_default_root("megamek-newer");

    g_assert_true(muster_settings_save_library(chosen, NULL));
    assert_default_root("chosen");
    g_setenv("MUSTER_LIBRARY", "named", TRUE);
    assert_default_root("named");
    g_unsetenv("MUSTER_LIBRARY");

    g_autofree char *moved = g_strconcat(chosen, "-moved", NULL);
    g_assert_cmpint(g_rename(chosen, moved), ==, 0);
    assert_default_root("megamek-newer");
    g_assert_true(muster_settings_save_library(NULL, NULL));
    g_assert_null(muster_settings_dup_library());
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/install/versions-compare-as-numbers", test_versions_compare_as_numbers);
    g_test_add_func("/install/chosen-folder-is-forgiven", test_chosen_folder_is_forgiven);
    g_test_add_func("/install/other-folder-is-refused", test_other_folder_is_refused);
    g_test_add_func("/install/version-sources", test_version_sources);
    g_test_add_func("/install/installs-are-found", test_installs_are_found);
    g_test_add_func("/install/flatpak-looks-in-host-folders", test_flatpak_looks_in_host_folders);
    g_test_add_func("/install/default-root-order", test_default_root_order);
    return g_test_run();
}
