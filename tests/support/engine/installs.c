#include "installs.h"

#include "support/support.h"

#include <archive.h>
#include <archive_entry.h>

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
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    g_assert_cmpint(archive_write_open_filename(zip, absolute), ==, ARCHIVE_OK);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    for (; *members; members += 2) {
        gsize size = strlen(members[1]);
        archive_entry_set_pathname(entry, members[0]);
        archive_entry_set_size(entry, (la_int64_t)size);
        g_assert_cmpint(archive_write_header(zip, entry), ==, ARCHIVE_OK);
        g_assert_cmpint(archive_write_data(zip, members[1], size), ==, size);
    }
    archive_entry_free(entry);
    g_assert_cmpint(archive_write_free(zip), ==, ARCHIVE_OK);
}

MusterLibrary *test_install_open(const char *path)
{
    g_autofree char *root = test_scratch_path(path);
    g_autoptr(GError) error = NULL;
    MusterLibrary *library = muster_library_open(root, NULL, NULL, NULL, &error);
    g_assert_no_error(error);
    return library;
}
