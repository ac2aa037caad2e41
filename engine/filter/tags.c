/* The file is kept as a JSON tree, so that members which this version does not know survive a save. */
#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <muster/error.h>
#include <muster/safe-write.h>
#include <muster/tags.h>
#include <sys/file.h>

#define FORMAT "muster-tags"
#define VERSION 1
#define EMPTY_FILE "{\"format\": \"" FORMAT "\", \"version\": " G_STRINGIFY(VERSION) ", \"designs\": []}"
#define LONGEST_TAG 60

/* A design as the library names it, which may not be as the file does. */
typedef struct {
    const char *chassis, *model;
} Name;

typedef struct {
    Name name;
    GPtrArray *records; /* JsonObject: several if the design has been tagged under several names */
    GPtrArray *tags;    /* ends with NULL */
} Tagged;

struct MusterTags {
    MusterLibrary *library;
    char *path;
    JsonNode *root;
    GHashTable *designs; /* Name to Tagged, which borrow their strings from the tree and the library */
};

static guint hash_name(gconstpointer data)
{
    const Name *name = data;
    return g_str_hash(name->chassis) * 31 + g_str_hash(name->model);
}

static gboolean names_equal(gconstpointer a, gconstpointer b)
{
    const Name *left = a, *right = b;
    return g_str_equal(left->chassis, right->chassis) && g_str_equal(left->model, right->model);
}

static void tagged_free(gpointer data)
{
    Tagged *tagged = data;
    g_ptr_array_unref(tagged->records);
    g_ptr_array_unref(tagged->tags);
    g_free(tagged);
}

static JsonNode *member_of_type(JsonNode *parent, const char *name, GType type)
{
    JsonNode *member = parent && JSON_NODE_HOLDS_OBJECT(parent)
                           ? json_object_get_member(json_node_get_object(parent), name)
                           : NULL;
    return member && json_node_get_value_type(member) == type ? member : NULL;
}

static gboolean is_sound_record(JsonNode *record)
{
    JsonNode *tags = member_of_type(record, "tags", JSON_TYPE_ARRAY);
    for (guint i = 0; tags && i < json_array_get_length(json_node_get_array(tags)); i++) {
        if (json_node_get_value_type(json_array_get_element(json_node_get_array(tags), i)) != G_TYPE_STRING)
            return FALSE;
    }
    return tags && member_of_type(record, "chassis", G_TYPE_STRING) &&
           member_of_type(record, "model", G_TYPE_STRING);
}

/* Why ROOT cannot be used, or NULL. */
static const char *find_fault(JsonNode *root)
{
    JsonNode *format = member_of_type(root, "format", G_TYPE_STRING);
    JsonNode *version = member_of_type(root, "version", G_TYPE_INT64);
    JsonNode *records = member_of_type(root, "designs", JSON_TYPE_ARRAY);
    if (version && json_node_get_int(version) > VERSION)
        return _("it was written by a later version of Muster");
    if (!format || !g_str_equal(json_node_get_string(format), FORMAT) || !version || !records)
        return _("it is not a file of tags");
    for (guint i = 0; i < json_array_get_length(json_node_get_array(records)); i++) {
        if (!is_sound_record(json_array_get_element(json_node_get_array(records), i)))
            return _("a design in it lacks its chassis, its model or a list of tags");
    }
    return NULL;
}

static JsonNode *read_tree(const char *path, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, &failure) &&
        !g_error_matches(failure, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    g_clear_error(&failure);
    const char *mark = "\xef\xbb\xbf";
    const char *json = !text ? EMPTY_FILE : g_str_has_prefix(text, mark) ? text + strlen(mark) : text;
    g_autoptr(JsonParser) parser = json_parser_new();
    const char *fault = json_parser_load_from_data(parser, json, -1, &failure)
                            ? find_fault(json_parser_get_root(parser))
                            : failure->message;
    if (!fault)
        return json_node_copy(json_parser_get_root(parser));
    g_autofree char *shown = g_filename_display_name(path);
    g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, _("%s cannot be used, and is left as it is: %s"),
                shown, fault);
    return NULL;
}

static JsonArray *records_of(const MusterTags *tags)
{
    return json_object_get_array_member(json_node_get_object(tags->root), "designs");
}

static Tagged *note_record(MusterTags *tags, Name name, JsonObject *record)
{
    Tagged *tagged = g_hash_table_lookup(tags->designs, &name);
    if (!tagged) {
        tagged = g_new(Tagged, 1);
        *tagged = (Tagged){name, g_ptr_array_new(), g_ptr_array_new_null_terminated(1, NULL, TRUE)};
        g_hash_table_insert(tags->designs, &tagged->name, tagged);
    }
    g_ptr_array_add(tagged->records, record);
    return tagged;
}

static void index_record(JsonArray *records, guint index, JsonNode *node, gpointer data)
{
    MusterTags *tags = data;
    JsonObject *record = json_node_get_object(node);
    Name name = {json_object_get_string_member(record, "chassis"),
                 json_object_get_string_member(record, "model")};
    const MusterDesign *design = muster_library_resolve(tags->library, name.chassis, name.model, NULL);
    Tagged *tagged = note_record(tags, design ? (Name){design->chassis, design->model} : name, record);
    JsonArray *list = json_object_get_array_member(record, "tags");
    for (guint i = 0; i < json_array_get_length(list); i++) {
        const char *tag = json_array_get_string_element(list, i);
        if (!g_ptr_array_find_with_equal_func(tagged->tags, tag, g_str_equal, NULL))
            g_ptr_array_add(tagged->tags, (gpointer)tag);
    }
}

static gboolean reload(MusterTags *tags, GError **error)
{
    JsonNode *root = read_tree(tags->path, error);
    if (!root)
        return FALSE;
    g_hash_table_remove_all(tags->designs);
    g_clear_pointer(&tags->root, json_node_unref);
    tags->root = root;
    json_array_foreach_element(records_of(tags), index_record, tags);
    return TRUE;
}

MusterTags *muster_tags_open(MusterLibrary *library, GError **error)
{
    g_autoptr(MusterTags) tags = g_atomic_rc_box_new0(MusterTags);
    tags->library = muster_library_ref(library);
    tags->path = g_build_filename(g_get_user_data_dir(), "muster", "tags.json", NULL);
    tags->designs = g_hash_table_new_full(hash_name, names_equal, NULL, tagged_free);
    return reload(tags, error) ? g_steal_pointer(&tags) : NULL;
}

MusterTags *muster_tags_ref(MusterTags *tags)
{
    return g_atomic_rc_box_acquire(tags);
}

static void tags_clear(gpointer data)
{
    MusterTags *tags = data;
    g_hash_table_unref(tags->designs);
    g_clear_pointer(&tags->root, json_node_unref);
    muster_library_unref(tags->library);
    g_free(tags->path);
}

void muster_tags_unref(MusterTags *tags)
{
    g_atomic_rc_box_release_full(tags, tags_clear);
}

const char *const *muster_tags_of(const MusterTags *tags, const MusterEntry *entry)
{
    const Tagged *tagged = g_hash_table_lookup(tags->designs, &(Name){entry->chassis, entry->model});
    return tagged && tagged->tags->len > 0 ? (const char *const *)tagged->tags->pdata : NULL;
}

/* Tags are stored in lower case. Caller frees. */
static char *dup_usual_form(const char *tag)
{
    g_autofree char *composed = g_utf8_normalize(tag, -1, G_NORMALIZE_DEFAULT_COMPOSE);
    return composed ? g_strstrip(g_utf8_strdown(composed, -1)) : NULL;
}

static gboolean is_fit_tag(const char *tag)
{
    for (const char *at = tag; *at; at = g_utf8_next_char(at)) {
        if (*at == ',' || g_unichar_iscntrl(g_utf8_get_char(at)))
            return FALSE;
    }
    return *tag && g_utf8_strlen(tag, -1) <= LONGEST_TAG;
}

static void drop_tag(JsonObject *record, const char *tag)
{
    JsonArray *list = json_object_get_array_member(record, "tags");
    for (guint i = json_array_get_length(list); i-- > 0;) {
        g_autofree char *usual = dup_usual_form(json_array_get_string_element(list, i));
        if (g_strcmp0(usual, tag) == 0)
            json_array_remove_element(list, i);
    }
}

static void change_design(MusterTags *tags, const MusterEntry *entry, const char *tag, gboolean present)
{
    Name name = {entry->chassis, entry->model};
    Tagged *tagged = g_hash_table_lookup(tags->designs, &name);
    if (!tagged) {
        JsonObject *record = json_object_new();
        json_object_set_string_member(record, "chassis", name.chassis);
        json_object_set_string_member(record, "model", name.model);
        json_object_set_array_member(record, "tags", json_array_new());
        json_array_add_object_element(records_of(tags), record);
        tagged = note_record(tags, name, record);
    }
    for (guint i = 0; i < tagged->records->len; i++)
        drop_tag(tagged->records->pdata[i], tag);
    if (present)
        json_array_add_string_element(json_object_get_array_member(tagged->records->pdata[0], "tags"), tag);
}

static gboolean save(MusterTags *tags, GError **error)
{
    JsonArray *records = records_of(tags);
    g_hash_table_remove_all(tags->designs);
    for (guint i = json_array_get_length(records); i-- > 0;) {
        if (json_array_get_length(
                json_object_get_array_member(json_array_get_object_element(records, i), "tags")) == 0)
            json_array_remove_element(records, i);
    }
    g_autofree char *json = json_to_string(tags->root, TRUE);
    char *text = g_strconcat(json, "\n", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GFile) file = g_file_new_for_path(tags->path);
    gboolean saved = muster_safe_write(file, bytes, error);
    return reload(tags, saved ? error : NULL) && saved;
}

/* The folder's descriptor, whose lock keeps out other copies of Muster until it is closed, or -1. */
static int lock_folder(const MusterTags *tags, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(tags->path);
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

gboolean muster_tags_set(MusterTags *tags, const GPtrArray *entries, const char *tag, gboolean present,
                         GError **error)
{
    g_autofree char *usual = dup_usual_form(tag);
    if (!usual || (present && !is_fit_tag(usual))) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                    _("a tag has from 1 to %d characters, and no comma"), LONGEST_TAG);
        return FALSE;
    }
    int lock = lock_folder(tags, error);
    if (lock < 0)
        return FALSE;
    gboolean done = reload(tags, error);
    for (guint i = 0; done && i < entries->len; i++)
        change_design(tags, entries->pdata[i], usual, present);
    done = done && save(tags, error);
    g_close(lock, NULL);
    return done;
}
