#include "config.h"

#include "layout.h"

#include "engine/base/files.h"
#include "engine/base/xml-stream.h"

#include <glib/gi18n-lib.h>

/* How far below a chosen folder its designs may begin. */
#define BARE_FOLDER_DEPTH 2

const char *const layout_unit_folders[] = {"data/mekfiles", "data/mechfiles", NULL};

GFile *layout_root_folder(const char *root)
{
    return root ? g_file_new_for_path(root) : g_file_new_for_uri("resource://" MUSTER_RESOURCES "/sample");
}

gboolean layout_has_unit_folder(const char *root)
{
    for (const char *const *folder = layout_unit_folders; *folder; folder++) {
        g_autofree char *path = g_build_filename(root, *folder, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            return TRUE;
    }
    return FALSE;
}

gboolean layout_is_design_name(const char *name)
{
    return files_has_extension(name, "mtf") || files_has_extension(name, "blk");
}

static char *find_enclosing_root(const char *path)
{
    g_autofree char *folder = g_strdup(path);
    while (!layout_has_unit_folder(folder)) {
        char *slash = strrchr(folder, '/');
        if (slash == folder)
            return NULL;
        *slash = '\0';
    }
    /* A userdata folder or a story arc has the shape of an install, but is part of one. */
    g_autofree char *parent = g_path_get_dirname(folder);
    if (g_str_has_suffix(folder, "/userdata") || g_str_has_suffix(parent, "/data/storyarcs")) {
        char *outer = find_enclosing_root(parent);
        if (outer)
            return outer;
    }
    return g_steal_pointer(&folder);
}

/* Unpacking a release makes a folder inside a folder. Of several, the last name is the likeliest newest. */
static char *find_enclosed_root(const char *path)
{
    g_autoptr(GPtrArray) names = files_list(path);
    char *found = NULL;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *child = g_build_filename(path, names->pdata[i], NULL);
        if (layout_has_unit_folder(child) && (!found || strverscmp(child, found) > 0)) {
            g_free(found);
            found = g_steal_pointer(&child);
        }
    }
    return found;
}

static gboolean holds_designs(const char *folder, int depth)
{
    g_autoptr(GPtrArray) names = files_list(folder);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (name[0] == '.')
            continue;
        if (layout_is_design_name(name) || g_str_equal(name, "unit_files.zip"))
            return TRUE;
        g_autofree char *child = g_build_filename(folder, name, NULL);
        if (depth > 0 && holds_designs(child, depth - 1))
            return TRUE;
    }
    return FALSE;
}

char *layout_find_root(const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *shown = g_filename_display_name(path);
    if (!*path || !g_file_test(absolute, G_FILE_TEST_EXISTS)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("the folder “%s” does not exist"), shown);
        return NULL;
    }
    char *root = find_enclosing_root(absolute);
    if (!root)
        root = find_enclosed_root(absolute);
    if (!root && holds_designs(absolute, BARE_FOLDER_DEPTH))
        root = g_steal_pointer(&absolute);
    if (!root) {
        g_set_error(
            error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
            _("“%s” is not a MegaMek install: it has no data/mekfiles folder and no .mtf or .blk files"),
            shown);
    }
    return root;
}

static char *find_preference(GBytes *settings, const char *wanted)
{
    g_autoptr(xmlTextReader) reader = xml_stream_new(settings);
    while (xml_stream_next(reader, "preference")) {
        g_autoptr(xmlChar) name = xmlTextReaderGetAttribute(reader, BAD_CAST "name");
        if (g_strcmp0((const char *)name, wanted) == 0) {
            g_autoptr(xmlChar) value = xmlTextReaderGetAttribute(reader, BAD_CAST "value");
            return g_strdup((const char *)value);
        }
    }
    return NULL;
}

GFile *layout_user_directory(GFile *root)
{
    g_autoptr(GFile) file = g_file_resolve_relative_path(root, "mmconf/clientsettings.xml");
    g_autoptr(GBytes) settings = files_read(file, FILES_MAX_TABLE_BYTES, NULL);
    g_autofree char *path = settings ? find_preference(settings, "UserDir") : NULL;
    return path && *g_strstrip(path) ? g_file_resolve_relative_path(root, path) : NULL;
}

static void add_jars(GPtrArray *paths, const char *root, const char *below)
{
    g_autofree char *folder = g_build_filename(root, below, NULL);
    g_autoptr(GPtrArray) names = files_list(folder);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (g_ascii_strncasecmp(name, "megamek", strlen("megamek")) == 0 && files_has_extension(name, "jar"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
}

GPtrArray *layout_version_files(const char *root)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    add_jars(paths, root, ".");
    add_jars(paths, root, "lib");
    g_ptr_array_add(paths, g_build_filename(root, "docs", "history.txt", NULL));
    return paths;
}
