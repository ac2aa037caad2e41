#include "support/engine/corpus-designs.h"

#include <archive.h>
#include <archive_entry.h>

static void free_file(gpointer data)
{
    TestDesignFile *file = data;

    g_free(file->name);
    g_bytes_unref(file->text);
    g_free(file);
}

static void add_file(GPtrArray *files, const char *name, char *text, gsize length)
{
    TestDesignFile *file = g_new(TestDesignFile, 1);

    *file = (TestDesignFile){g_strdup(name), g_bytes_new_take(text, length)};
    g_ptr_array_add(files, file);
}

static void load_zip(GPtrArray *files, const char *path, const char *extension)
{
    struct archive *zip = archive_read_new();
    struct archive_entry *entry;
    int status;

    archive_read_support_format_zip_seekable(zip);
    g_assert_cmpint(archive_read_open_filename(zip, path, 1 << 16), ==, ARCHIVE_OK);
    while ((status = archive_read_next_header(zip, &entry)) != ARCHIVE_EOF) {
        g_assert_cmpint(status, ==, ARCHIVE_OK);
        if (!g_str_has_suffix(archive_entry_pathname(entry), extension))
            continue;
        gsize size = archive_entry_size(entry);
        char *text = g_malloc(size);
        g_assert_cmpint(archive_read_data(zip, text, size), ==, size);
        add_file(files, archive_entry_pathname(entry), text, size);
    }
    archive_read_free(zip);
}

GPtrArray *test_load_design_files(const char *root, const char *extension)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(free_file);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(paths, g_strdup(root));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i], *name;
        g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
        char *text;
        gsize length;

        while (folder != NULL && (name = g_dir_read_name(folder)) != NULL)
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
        if (g_str_has_suffix(path, ".zip"))
            load_zip(files, path, extension);
        else if (g_str_has_suffix(path, extension) && g_file_get_contents(path, &text, &length, NULL))
            add_file(files, path, text, length);
    }
    return files;
}

MusterDesign *test_read_design_file(const TestDesignFile *file)
{
    g_autoptr(GError) error = NULL;
    MusterDesign *design = muster_design_read(file->name, g_bytes_get_data(file->text, NULL),
                                              g_bytes_get_size(file->text), &error);

    g_assert_no_error(error);
    return design;
}
