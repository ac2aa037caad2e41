/* Reads a Mek from a .mtf: the lines are sorted first, and then the header, the slots and what they imply. */
#pragma once

#include "engine/design/builder.h"
#include "engine/design/slice.h"

typedef enum {
    MTF_CHASSIS,
    MTF_CLAN_NAME,
    MTF_MODEL,
    MTF_UUID,
    MTF_MUL_ID,
    MTF_STATED_BV,
    MTF_CONFIG,
    MTF_TECH_BASE,
    MTF_ERA,
    MTF_SOURCE,
    MTF_RULES_LEVEL,
    MTF_ROLE,
    MTF_MASS,
    MTF_ENGINE,
    MTF_STRUCTURE,
    MTF_GYRO,
    MTF_COCKPIT,
    MTF_EJECTION,
    MTF_LAM,
    MTF_MOTIVE,
    MTF_HEAT_SINKS,
    MTF_HEAT_SINK_KIT,
    MTF_JUMP,
    MTF_NO_CLAN_CASE,
    MTF_ARMOR_TYPE,
    /* Each of these is followed by one for every further location. */
    MTF_ARMOR,
    MTF_REAR_ARMOR = MTF_ARMOR + MUSTER_MAX_LOCATIONS,
    MTF_SLOTS = MTF_REAR_ARMOR + MUSTER_MAX_LOCATIONS,
    MTF_FIELD_COUNT = MTF_SLOTS + MUSTER_MAX_LOCATIONS,
} MtfField;

#define MTF_MAX_SLOTLESS 64

typedef struct {
    const char *file_name;
    Slice text;
    Slice fields[MTF_FIELD_COUNT]; /* what follows each key */
    Slice slots[MUSTER_MAX_LOCATIONS][MUSTER_MEK_SLOTS];
    Slice slotless[MTF_MAX_SLOTLESS];
    int slotless_count;
    int declared_heat_sinks;
    DesignBuilder builder;
} MtfReader;

MusterDesign *mtf_read(const char *file_name, const char *text, gsize length, GError **error);

/* The steps, in order. */
bool mtf_scan(MtfReader *reader, GError **error);
bool mtf_read_header(MtfReader *reader, GError **error);
bool mtf_read_slots(MtfReader *reader, GError **error);
void mtf_add_implied(MtfReader *reader);

/* A field's key, as a biped's file spells it. */
const char *mtf_field_key(MtfField field);
/* The location with that abbreviation, or MUSTER_NO_LOCATION. */
int mtf_find_location(const MtfReader *reader, Slice key);
/* Sets an error that names the file, and the line of WHERE unless that is absent. Returns false. */
bool mtf_fail(const MtfReader *reader, Slice where, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

static inline void mtf_set_unknown(MtfReader *reader, Slice name)
{
    builder_set_unknown(&reader->builder, name.text, name.length);
}
