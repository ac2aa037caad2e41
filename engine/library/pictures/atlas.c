#include "atlas.h"

#include "engine/base/xml-stream.h"

#include <yaml.h>

#define MAX_YAML_DEPTH 64
#define MAX_COORDINATE (1 << 20)

static GHashTable *map_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void map_add(GHashTable *map, const char *original, const char *place)
{
    /* Most of the map is terrain. */
    if (original && place && strstr(original, "units"))
        g_hash_table_insert(map, g_strdelimit(g_strdup(original), "\\", '/'), g_strdup(place));
}

typedef struct {
    char *original, *place;
    char **awaited; /* whichever of those the last scalar was the key of */
    int depth;
} YamlRecord;

static void record_clear(YamlRecord *record)
{
    g_clear_pointer(&record->original, g_free);
    g_clear_pointer(&record->place, g_free);
    record->awaited = NULL;
}

static void record_take_scalar(YamlRecord *record, const char *text)
{
    if (record->awaited) {
        g_free(*record->awaited);
        *record->awaited = g_strdup(text);
        record->awaited = NULL;
    } else if (g_str_equal(text, "originalFilePath")) {
        record->awaited = &record->original;
    } else if (g_str_equal(text, "atlasFilePath")) {
        record->awaited = &record->place;
    }
}

/* FALSE when there is no more to read. */
static gboolean take_event(GHashTable *map, YamlRecord *record, const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        record_take_scalar(record, (const char *)event->data.scalar.value);
        return TRUE;
    case YAML_MAPPING_START_EVENT:
    case YAML_SEQUENCE_START_EVENT:
        return ++record->depth <= MAX_YAML_DEPTH;
    case YAML_MAPPING_END_EVENT:
    case YAML_SEQUENCE_END_EVENT:
        map_add(map, record->original, record->place);
        record_clear(record);
        record->depth--;
        return TRUE;
    default:
        return event->type != YAML_STREAM_END_EVENT;
    }
}

GHashTable *atlas_read_yaml(GBytes *text)
{
    GHashTable *map = map_new();
    yaml_parser_t parser;
    if (g_bytes_get_size(text) == 0 || !yaml_parser_initialize(&parser))
        return map;
    yaml_parser_set_input_string(&parser, g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    YamlRecord record = {0};
    yaml_event_t event;
    for (gboolean more = TRUE; more && yaml_parser_parse(&parser, &event); yaml_event_delete(&event))
        more = take_event(map, &record, &event);
    record_clear(&record);
    yaml_parser_delete(&parser);
    return map;
}

/* Steps onto the text itself: xmlTextReaderReadString() can loop for ever on an ill-formed file. */
static xmlChar *next_string(xmlTextReader *reader)
{
    if (!xml_stream_next(reader, "string") || xmlTextReaderRead(reader) != 1)
        return NULL;
    return xmlTextReaderValue(reader);
}

GHashTable *atlas_read_xml(GBytes *text)
{
    GHashTable *map = map_new();
    g_autoptr(xmlTextReader) reader = xml_stream_new(text);
    while (xml_stream_next(reader, "entry")) {
        g_autoptr(xmlChar) original = next_string(reader);
        g_autoptr(xmlChar) place = next_string(reader);
        map_add(map, (const char *)original, (const char *)place);
    }
    return map;
}

static gboolean take_coordinate(const char **text, char terminator, int *value)
{
    if (!g_ascii_isdigit(**text))
        return FALSE;
    char *end = NULL;
    guint64 number = g_ascii_strtoull(*text, &end, 10);
    if (number > MAX_COORDINATE || *end != terminator)
        return FALSE;
    *value = (int)number;
    *text = end + 1;
    return TRUE;
}

char *atlas_split_place(const char *place, MusterAtlasRegion *region)
{
    const char *bracket = strrchr(place, '(');
    const char *at = bracket ? bracket + 1 : "";
    if (take_coordinate(&at, ',', &region->x) && take_coordinate(&at, '-', &region->y) &&
        take_coordinate(&at, ',', &region->width) && take_coordinate(&at, ')', &region->height) && !*at &&
        region->width > 0 && region->height > 0)
        return g_strndup(place, bracket - place);
    *region = (MusterAtlasRegion){0};
    return g_strdup(place);
}
