/* A JSON file of the player's own in $XDG_DATA_HOME/muster: a format, a version and a list of records.
 * It is kept as a tree, so that members which this version does not know survive a save. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct {
    const char *name; /* "tags.json" */
    const char *format;
    int version;
    const char *list; /* the member that holds the records */
    gboolean (*is_sound_record)(JsonNode *record);
    const char *wrong_format, *wrong_record; /* why it cannot be used, marked with N_() */
} PlayerFile;

/* A missing file has no records. One that is damaged, or is from a later Muster, is an error. Caller unrefs.
 */
JsonNode *player_file_read(const PlayerFile *file, GError **error);
JsonArray *player_file_records(const PlayerFile *file, JsonNode *root); /* borrowed */
gboolean player_file_write(const PlayerFile *file, JsonNode *root, GError **error);

/* A descriptor whose lock keeps out other copies of Muster until it is closed, or -1. */
int player_file_lock(GError **error);

/* NULL unless PARENT is an object with such a member. Borrowed. */
JsonNode *player_file_member(JsonNode *parent, const char *name, GType type);
gboolean player_file_has_texts(JsonNode *parent, const char *name);
