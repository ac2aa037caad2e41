#include "config.h"

#include "engine/base/error.h"
#include "engine/base/player-file.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <muster/tags.h>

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

static gboolean is_sound_record(JsonNode *record)
{
    return player_file_has_texts(record, "tags") && player_file_member(record, "chassis", G_TYPE_STRING) &&
           player_file_member(record, "model", G_TYPE_STRING);
}

static const PlayerFile tags_file = {
    .name = "tags.json",
    .format = "muster-tags",
    .version = 1,
    .list = "designs",
    .is_sound_record = is_sound_record,
    .wrong_format = N_("it is not a file of tags"),
    .wrong_record = N_("a design in it lacks its chassis, its model or a list of tags"),
};

static JsonArray *records_of(const MusterTags *tags)
{
    return player_file_records(&tags_file, tags->root);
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
    JsonNode *root = player_file_read(&tags_file, error);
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
    gboolean saved = player_file_write(&tags_file, tags->root, error);
    return reload(tags, saved ? error : NULL) && saved;
}

gboolean muster_tags_set(MusterTags *tags, const GPtrArray *entries, const char *tag, gboolean present,
                         GError **error)
{
    g_autofree char *usual = dup_usual_form(tag);
    if (!usual || (present && !is_fit_tag(usual)))
        return error_refuse(error, MUSTER_ERROR_INVALID, _("A tag has from 1 to %d characters, and no comma"),
                            LONGEST_TAG);
    int lock = player_file_lock(error);
    if (lock < 0)
        return FALSE;
    gboolean done = reload(tags, error);
    for (guint i = 0; done && i < entries->len; i++)
        change_design(tags, entries->pdata[i], usual, present);
    done = done && save(tags, error);
    g_close(lock, NULL);
    return done;
}
