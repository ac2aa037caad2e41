#include "config.h"

#include "files.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>
#include <muster/safe-write.h>

#define MAX_DEPTH 64

GFile *files_root(const char *root)
{
    return root ? g_file_new_for_path(root) : g_file_new_for_uri("resource://" MUSTER_RESOURCES "/sample");
}

GFile *files_below(GFile *folder, const char *untrusted)
{
    g_autofree char *relative = g_strdelimit(g_strdup(untrusted), "\\", '/');
    g_autoptr(GFile) file = g_file_resolve_relative_path(folder, relative);
    return g_file_has_prefix(file, folder) ? g_steal_pointer(&file) : NULL;
}

gboolean files_is_regular(GFile *file)
{
    return muster_file_type(file) == G_FILE_TYPE_REGULAR;
}

gboolean files_has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && g_ascii_strcasecmp(dot + 1, extension) == 0;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *files_list(const char *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    return names;
}

void files_refuse_size(GError **error, gsize limit)
{
    g_autofree char *size = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
    g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT, _("it is larger than the limit of %s"), size);
}

GBytes *files_read(GFile *file, gsize limit, GError **error)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, "standard::type,standard::size", G_FILE_QUERY_INFO_NONE, NULL, error);
    if (!info)
        return NULL;
    /* It has no type if its folder cannot be entered, which reading it then says. */
    GFileType type = g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_STANDARD_TYPE);
    if (type != G_FILE_TYPE_REGULAR && type != G_FILE_TYPE_UNKNOWN) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _("it is not a regular file"));
        return NULL;
    }
    if (g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE) > limit) {
        files_refuse_size(error, limit);
        return NULL;
    }
    return g_file_load_bytes(file, NULL, NULL, error);
}

static int compare_infos(gconstpointer a, gconstpointer b)
{
    return strcmp(g_file_info_get_name(*(GFileInfo *const *)a), g_file_info_get_name(*(GFileInfo *const *)b));
}

static GPtrArray *list_children(GFile *folder, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFileEnumerator) listing =
        g_file_enumerate_children(folder, "standard::name,standard::type," FILES_STAMP_ATTRIBUTES,
                                  G_FILE_QUERY_INFO_NONE, cancellable, error);
    GPtrArray *children = g_ptr_array_new_with_free_func(g_object_unref);
    for (GFileInfo *info; listing && (info = g_file_enumerator_next_file(listing, cancellable, error));)
        g_ptr_array_add(children, info);
    g_ptr_array_sort(children, compare_infos);
    return children;
}

static gboolean is_first_visit(GFile *folder, GHashTable *visited)
{
    g_autoptr(GFileInfo) info = g_file_query_info(folder, "id::file", G_FILE_QUERY_INFO_NONE, NULL, NULL);
    const char *id = info ? g_file_info_get_attribute_string(info, "id::file") : NULL;
    return !id || g_hash_table_add(visited, g_strdup(id));
}

static void walk(GFile *folder, const char *prefix, int depth, GHashTable *visited,
                 const FilesVisitor *visitor)
{
    if (depth > MAX_DEPTH || !is_first_visit(folder, visited))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) children = list_children(folder, visitor->cancellable, &error);
    if (error && visitor->unreadable_folder && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        visitor->unreadable_folder(folder, error, visitor->data);

    for (guint i = 0; i < children->len; i++) {
        GFileInfo *info = children->pdata[i];
        const char *name = g_file_info_get_name(info);
        GFileType type = g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_STANDARD_TYPE);
        if (name[0] == '.')
            continue;
        g_autofree char *path = g_strconcat(prefix, name, type == G_FILE_TYPE_DIRECTORY ? "/" : NULL, NULL);
        if (type == G_FILE_TYPE_REGULAR) {
            visitor->file(folder, path, info, visitor->data);
        } else if (type == G_FILE_TYPE_DIRECTORY && !(visitor->skips_folder && visitor->skips_folder(name))) {
            g_autoptr(GFile) child = g_file_get_child(folder, name);
            walk(child, path, depth + 1, visited, visitor);
        }
    }
}

void files_walk(GFile *folder, const FilesVisitor *visitor)
{
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    walk(folder, "", 0, visited, visitor);
}

GStrv files_table_lines(GBytes *text)
{
    gsize length = 0;
    const char *bytes = g_bytes_get_data(text, &length);
    g_autofree char *valid = g_utf8_make_valid(length ? bytes : "", (gssize)length);
    char *rest = g_str_has_prefix(valid, "\uFEFF") ? valid + strlen("\uFEFF") : valid;

    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (char *line; (line = strsep(&rest, "\r\n"));) {
        if (*g_strstrip(line) && *line != '#')
            g_strv_builder_add(lines, line);
    }
    return g_strv_builder_end(lines);
}
