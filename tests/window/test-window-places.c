/* How folders are named to people. */
#include "support/window/window.h"

#include "common/file-names.h"

#include <sys/xattr.h>

static void assert_place(const char *path, const char *expected)
{
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_autofree char *place = muster_place_name(folder);
    g_assert_cmpstr(place, ==, expected);
}

static void test_home_is_abbreviated(void)
{
    g_autofree char *lists = g_build_filename(g_get_home_dir(), "Games", "Lists", NULL);
    assert_place(g_get_home_dir(), "Home");
    assert_place(lists, "~/Games/Lists");
    assert_place("/srv/lists", "/srv/lists");
}

static void test_portal_folder_is_named_as_on_host(void)
{
    g_autofree char *served = g_build_filename(g_get_user_runtime_dir(), "doc", "1f2e3d4c", NULL);
    g_assert_cmpint(g_mkdir_with_parents(served, 0700), ==, 0);
    assert_place(served, served);

    g_autofree char *host = g_build_filename(g_get_home_dir(), "Lists", NULL);
    if (setxattr(served, "user.document-portal.host-path", host, strlen(host), 0) == 0)
        assert_place(served, "~/Lists");
    else
        g_test_skip("the temporary folder keeps no extended attributes");
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/places/home-is-abbreviated", test_home_is_abbreviated);
    g_test_add_func("/places/portal-folder-is-named-as-on-host", test_portal_folder_is_named_as_on_host);
    return g_test_run();
}
