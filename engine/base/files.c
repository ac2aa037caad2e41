#include "config.h"

#include "files.h"
#include "text.h"

#include <dirent.h>
#include <errno.h>
#include <glib/gi18n-lib.h>
#include <muster/error.h>
#include <muster/safe-write.h>
#include <sys/stat.h>

#define MAX_DEPTH 64
#define NANOSECONDS 1000000000

GFile *files_below(GFile *folder, const char *untrusted)
{
    g_autofree char *relative = g_strdelimit(g_strdup(untrusted), "\\", '/');
    g_autoptr(GFile) file = g_file_resolve_relative_path(folder, relative);
    return g_file_has_prefix(file, folder) ? g_steal_pointer(&file) : NULL;
}

GFileType muster_file_type(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_STANDARD_TYPE)
                : G_FILE_TYPE_UNKNOWN;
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

GPtrArray *files_list(const char *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, text_compare_items);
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

static FilesStamp stamp_of(const struct stat *status)
{
    return (FilesStamp){status->st_size,
                        (guint64)status->st_mtim.tv_sec * NANOSECONDS + status->st_mtim.tv_nsec,
                        (guint64)status->st_ctim.tv_sec * NANOSECONDS + status->st_ctim.tv_nsec};
}

gboolean files_stamp(const char *path, FilesStamp *stamp)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return FALSE;
    *stamp = stamp_of(&status);
    return TRUE;
}

/* A regular file or a folder. */
typedef struct {
    char *name;
    gboolean is_folder;
    FilesStamp stamp;
} Child;

static void child_clear(gpointer child)
{
    g_free(((Child *)child)->name);
}

static int compare_children(gconstpointer a, gconstpointer b)
{
    return strcmp(((const Child *)a)->name, ((const Child *)b)->name);
}

/* Every start looks at every loose design, and GIO takes three times as long over it. */
static gboolean list_on_disk(GArray *children, const char *path, GCancellable *cancellable)
{
    DIR *listing = path ? opendir(path) : NULL;
    if (!listing)
        return FALSE;
    errno = 0;
    for (struct dirent *item; !g_cancellable_is_cancelled(cancellable) && (item = readdir(listing));
         errno = 0) {
        struct stat status;
        if (fstatat(dirfd(listing), item->d_name, &status, 0) == 0 &&
            (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)))
            g_array_append_vals(
                children, &(Child){g_strdup(item->d_name), S_ISDIR(status.st_mode), stamp_of(&status)}, 1);
    }
    gboolean is_whole = errno == 0;
    closedir(listing);
    return is_whole;
}

/* For the samples, and to say why a folder cannot be read. */
static void list_through_gio(GArray *children, GFile *folder, GError **error)
{
    g_autoptr(GFileEnumerator) listing = g_file_enumerate_children(folder, "standard::name,standard::type",
                                                                   G_FILE_QUERY_INFO_NONE, NULL, error);
    for (GFileInfo *info; listing && g_file_enumerator_iterate(listing, &info, NULL, NULL, error) && info;) {
        Child child = {g_strdup(g_file_info_get_name(info)),
                       g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY};
        g_array_append_val(children, child);
    }
}

static GArray *list_children(GFile *folder, GCancellable *cancellable, GError **error)
{
    GArray *children = g_array_new(FALSE, FALSE, sizeof(Child));
    g_array_set_clear_func(children, child_clear);
    if (!list_on_disk(children, g_file_peek_path(folder), cancellable))
        list_through_gio(g_array_set_size(children, 0), folder, error);
    g_array_sort(children, compare_children);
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
    g_autoptr(GArray) children = list_children(folder, visitor->cancellable, &error);
    if (error && visitor->unreadable_folder && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        visitor->unreadable_folder(folder, error, visitor->data);

    for (guint i = 0; i < children->len; i++) {
        const Child *child = &g_array_index(children, Child, i);
        if (child->name[0] == '.')
            continue;
        g_autofree char *path = g_strconcat(prefix, child->name, child->is_folder ? "/" : NULL, NULL);
        if (!child->is_folder) {
            visitor->file(&(FilesFound){folder, child->name, path, child->stamp}, visitor->data);
        } else if (!(visitor->skips_folder && visitor->skips_folder(child->name))) {
            g_autoptr(GFile) below = g_file_get_child(folder, child->name);
            walk(below, path, depth + 1, visited, visitor);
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
    g_autofree char *valid = text_dup_valid(text);
    char *rest = valid;

    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (char *line; (line = strsep(&rest, "\r\n"));) {
        if (*g_strstrip(line) && *line != '#')
            g_strv_builder_add(lines, line);
    }
    return g_strv_builder_end(lines);
}
