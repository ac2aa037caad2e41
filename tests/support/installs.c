#include "installs.h"

#include "support.h"

#include <zip.h>

char *test_install_mek_text(const char *chassis, const char *model, const char *extra_lines)
{
    g_autoptr(GBytes) sample = g_resources_lookup_data(
        "/io/github/muster_app/Muster/sample/data/mekfiles/Godwit GDW-6C.mtf", 0, NULL);
    const char *body = strstr(g_bytes_get_data(sample, NULL), "\nConfig:");
    return g_strdup_printf("chassis:%s\nmodel:%s\n%s\n%s", chassis, model, extra_lines ? extra_lines : "",
                           body);
}

void test_install_write(const char *path, const char *text)
{
    g_free(test_scratch_file(path, text));
}

void test_install_write_mek(const char *path, const char *chassis, const char *model)
{
    g_autofree char *text = test_install_mek_text(chassis, model, NULL);
    test_install_write(path, text);
}

void test_install_write_zip(const char *path, const char *const *members)
{
    g_autofree char *absolute = test_scratch_path(path);
    zip_t *zip = zip_open(absolute, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    g_assert_nonnull(zip);
    for (; *members; members += 2) {
        zip_source_t *source = zip_source_buffer(zip, members[1], strlen(members[1]), 0);
        g_assert_cmpint(zip_file_add(zip, members[0], source, ZIP_FL_ENC_UTF_8), >=, 0);
    }
    g_assert_cmpint(zip_close(zip), ==, 0);
}

MusterLibrary *test_install_open(const char *path)
{
    g_autofree char *root = test_scratch_path(path);
    g_autoptr(GError) error = NULL;
    MusterLibrary *library = muster_library_open(root, NULL, NULL, NULL, &error);
    g_assert_no_error(error);
    return library;
}
