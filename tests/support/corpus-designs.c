#include "support/corpus-designs.h"

#include <zip.h>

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
    zip_t *zip = zip_open(path, ZIP_RDONLY, NULL);
    zip_stat_t entry;

    g_assert_nonnull(zip);
    for (zip_uint64_t i = 0; zip_stat_index(zip, i, 0, &entry) == 0; i++) {
        zip_file_t *file;
        char *text;

        if (!g_str_has_suffix(entry.name, extension))
            continue;
        file = zip_fopen_index(zip, i, 0);
        text = g_malloc(entry.size);
        g_assert_cmpint(zip_fread(file, text, entry.size), ==, entry.size);
        zip_fclose(file);
        add_file(files, entry.name, text, entry.size);
    }
    zip_discard(zip);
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
