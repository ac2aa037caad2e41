#include "config.h"

#include "player-file.h"
#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <muster/error.h>
#include <muster/safe-write.h>
#include <sys/file.h>

/* A NULL NAME is the folder itself. */
static char *dup_path(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "muster", name, NULL);
}

JsonNode *player_file_member(JsonNode *parent, const char *name, GType type)
{
    JsonNode *member = parent && JSON_NODE_HOLDS_OBJECT(parent)
                           ? json_object_get_member(json_node_get_object(parent), name)
                           : NULL;
    return member && json_node_get_value_type(member) == type ? member : NULL;
}

gboolean player_file_has_texts(JsonNode *parent, const char *name)
{
    JsonNode *list = player_file_member(parent, name, JSON_TYPE_ARRAY);
    for (guint i = 0; list && i < json_array_get_length(json_node_get_array(list)); i++) {
        if (json_node_get_value_type(json_array_get_element(json_node_get_array(list), i)) != G_TYPE_STRING)
            return FALSE;
    }
    return list != NULL;
}

/* Why ROOT cannot be used, or NULL. */
static const char *find_fault(const PlayerFile *file, JsonNode *root)
{
    JsonNode *format = player_file_member(root, "format", G_TYPE_STRING);
    JsonNode *version = player_file_member(root, "version", G_TYPE_INT64);
    JsonNode *records = player_file_member(root, file->list, JSON_TYPE_ARRAY);
    if (version && json_node_get_int(version) > file->version)
        return _("it was written by a later version of Muster");
    if (!format || !g_str_equal(json_node_get_string(format), file->format) || !version || !records)
        return _(file->wrong_format);
    for (guint i = 0; i < json_array_get_length(json_node_get_array(records)); i++) {
        if (!file->is_sound_record(json_array_get_element(json_node_get_array(records), i)))
            return _(file->wrong_record);
    }
    return NULL;
}

JsonNode *player_file_read(const PlayerFile *file, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autofree char *path = dup_path(file->name), *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, &failure) &&
        !g_error_matches(failure, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    g_clear_error(&failure);
    if (!text)
        text = g_strdup_printf("{\"format\": \"%s\", \"version\": %d, \"%s\": []}", file->format,
                               file->version, file->list);
    const char *json = text_skip_mark(text);
    g_autoptr(JsonParser) parser = json_parser_new();
    const char *fault = json_parser_load_from_data(parser, json, -1, &failure)
                            ? find_fault(file, json_parser_get_root(parser))
                            : failure->message;
    if (!fault)
        return json_node_copy(json_parser_get_root(parser));
    g_autofree char *shown = g_filename_display_name(path);
    g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, _("%s cannot be used, and is left as it is: %s"),
                shown, fault);
    return NULL;
}

JsonArray *player_file_records(const PlayerFile *file, JsonNode *root)
{
    return json_object_get_array_member(json_node_get_object(root), file->list);
}

gboolean player_file_write(const PlayerFile *file, JsonNode *root, GError **error)
{
    g_autofree char *json = json_to_string(root, TRUE), *path = dup_path(file->name);
    char *text = g_strconcat(json, "\n", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GFile) place = g_file_new_for_path(path);
    return muster_safe_write(place, bytes, error);
}

int player_file_lock(GError **error)
{
    g_autofree char *folder = dup_path(NULL);
    int lock = g_mkdir_with_parents(folder, 0700) == 0 ? g_open(folder, O_RDONLY | O_CLOEXEC, 0) : -1;
    if (lock >= 0) {
        flock(lock, LOCK_EX);
        return lock;
    }
    int cause = errno;
    g_autofree char *shown = g_filename_display_name(folder);
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(cause), "%s: %s", shown, g_strerror(cause));
    return -1;
}
