/* Sorts a .mtf's lines into fields and slots. Most of a file is prose, of which only the key is looked at. */
#include "config.h"

#include "mtf.h"
#include <glib/gi18n-lib.h>

#define LONGEST_KEY 32

/* Keys that do more than set a field. */
enum {
    KEY_VERSION = MTF_FIELD_COUNT,
    KEY_QUIRK,
    KEY_SLOTLESS,
    KEY_DONOR,
    KEY_OTHER,
};

static const struct {
    Slice name;
    int field;
} keys[] = {
    {SLICE("systemmanufacturer"), KEY_OTHER}, /* the commonest line of all */
    {SLICE("quirk"), KEY_QUIRK},
    {SLICE("chassis"), MTF_CHASSIS},
    {SLICE("model"), MTF_MODEL},
    {SLICE("mul id"), MTF_MUL_ID},
    {SLICE("bv"), MTF_STATED_BV},
    {SLICE("config"), MTF_CONFIG},
    {SLICE("techbase"), MTF_TECH_BASE},
    {SLICE("era"), MTF_ERA},
    {SLICE("source"), MTF_SOURCE},
    {SLICE("rules level"), MTF_RULES_LEVEL},
    {SLICE("role"), MTF_ROLE},
    {SLICE("mass"), MTF_MASS},
    {SLICE("engine"), MTF_ENGINE},
    {SLICE("structure"), MTF_STRUCTURE},
    {SLICE("heat sinks"), MTF_HEAT_SINKS},
    {SLICE("jump mp"), MTF_JUMP},
    {SLICE("armor"), MTF_ARMOR_TYPE},
    {SLICE("HD armor"), MTF_ARMOR + MUSTER_MEK_HEAD},
    {SLICE("CT armor"), MTF_ARMOR + MUSTER_MEK_CENTER_TORSO},
    {SLICE("RT armor"), MTF_ARMOR + MUSTER_MEK_RIGHT_TORSO},
    {SLICE("LT armor"), MTF_ARMOR + MUSTER_MEK_LEFT_TORSO},
    {SLICE("RA armor"), MTF_ARMOR + MUSTER_MEK_RIGHT_ARM},
    {SLICE("LA armor"), MTF_ARMOR + MUSTER_MEK_LEFT_ARM},
    {SLICE("RL armor"), MTF_ARMOR + MUSTER_MEK_RIGHT_LEG},
    {SLICE("LL armor"), MTF_ARMOR + MUSTER_MEK_LEFT_LEG},
    {SLICE("RTC armor"), MTF_REAR_ARMOR + MUSTER_MEK_CENTER_TORSO},
    {SLICE("RTR armor"), MTF_REAR_ARMOR + MUSTER_MEK_RIGHT_TORSO},
    {SLICE("RTL armor"), MTF_REAR_ARMOR + MUSTER_MEK_LEFT_TORSO},
    {SLICE("Head"), MTF_SLOTS + MUSTER_MEK_HEAD},
    {SLICE("Center Torso"), MTF_SLOTS + MUSTER_MEK_CENTER_TORSO},
    {SLICE("Right Torso"), MTF_SLOTS + MUSTER_MEK_RIGHT_TORSO},
    {SLICE("Left Torso"), MTF_SLOTS + MUSTER_MEK_LEFT_TORSO},
    {SLICE("Right Arm"), MTF_SLOTS + MUSTER_MEK_RIGHT_ARM},
    {SLICE("Left Arm"), MTF_SLOTS + MUSTER_MEK_LEFT_ARM},
    {SLICE("Right Leg"), MTF_SLOTS + MUSTER_MEK_RIGHT_LEG},
    {SLICE("Left Leg"), MTF_SLOTS + MUSTER_MEK_LEFT_LEG},
    {SLICE("Center Leg"), MTF_SLOTS + MUSTER_MEK_CENTER_LEG},
    {SLICE("Front Right Leg"), MTF_SLOTS + MUSTER_MEK_RIGHT_ARM},
    {SLICE("Front Left Leg"), MTF_SLOTS + MUSTER_MEK_LEFT_ARM},
    {SLICE("Rear Right Leg"), MTF_SLOTS + MUSTER_MEK_RIGHT_LEG},
    {SLICE("Rear Left Leg"), MTF_SLOTS + MUSTER_MEK_LEFT_LEG},
    {SLICE("CL armor"), MTF_ARMOR + MUSTER_MEK_CENTER_LEG},
    {SLICE("FRL armor"), MTF_ARMOR + MUSTER_MEK_RIGHT_ARM},
    {SLICE("FLL armor"), MTF_ARMOR + MUSTER_MEK_LEFT_ARM},
    {SLICE("RRL armor"), MTF_ARMOR + MUSTER_MEK_RIGHT_LEG},
    {SLICE("RLL armor"), MTF_ARMOR + MUSTER_MEK_LEFT_LEG},
    {SLICE("clanname"), MTF_CLAN_NAME},
    {SLICE("uuid"), MTF_UUID},
    {SLICE("gyro"), MTF_GYRO},
    {SLICE("cockpit"), MTF_COCKPIT},
    {SLICE("ejection"), MTF_EJECTION},
    {SLICE("lam"), MTF_LAM},
    {SLICE("motive"), MTF_MOTIVE},
    {SLICE("heat sink kit"), MTF_HEAT_SINK_KIT},
    {SLICE("clancaseoptedoutlocs"), MTF_NO_CLAN_CASE},
    {SLICE("version"), KEY_VERSION},
    {SLICE("nocrit"), KEY_SLOTLESS},
    {SLICE("donor"), KEY_DONOR},
    {SLICE("donor type"), KEY_DONOR},
};

typedef struct {
    Slice rest;
    char line_end;
    int location, slot; /* where the next bare line belongs */
} Scanner;

const char *mtf_field_key(MtfField field)
{
    gsize i = 0;

    while (keys[i].field != (int)field)
        i++;
    return keys[i].name.text;
}

static int find_key(Slice name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (slice_equal(name, keys[i].name))
            return keys[i].field;
    }
    return KEY_OTHER;
}

/* The next line that is no comment. It is absent at the end of the file. */
static Slice next_line(Scanner *scanner)
{
    while (scanner->rest.length > 0) {
        const char *end = memchr(scanner->rest.text, scanner->line_end, scanner->rest.length);
        Slice line = slice_trim(end != NULL ? slice_between(scanner->rest.text, end) : scanner->rest);

        scanner->rest = end != NULL ? slice_between(end + 1, slice_end(scanner->rest)) : (Slice){0};
        if (line.length == 0 || line.text[0] != '#')
            return line;
    }
    return (Slice){0};
}

/* Before 2023 the names had no keys, and followed the version. The model's line may be blank. */
static void read_bare_names(MtfReader *reader, Scanner *scanner)
{
    Slice line = next_line(scanner), rest = line;

    if (slice_is(slice_take_until(&rest, ':'), "generator"))
        line = next_line(scanner);
    reader->fields[MTF_CHASSIS] = line;
    reader->fields[MTF_MODEL] = next_line(scanner);
}

static bool read_keyed(MtfReader *reader, Scanner *scanner, int key, Slice value, GError **error)
{
    if (key == KEY_DONOR)
        return true;
    scanner->location = key >= MTF_SLOTS && key < MTF_FIELD_COUNT ? key - MTF_SLOTS : MUSTER_NO_LOCATION;
    scanner->slot = 0;
    if (key < MTF_FIELD_COUNT) {
        reader->fields[key] = value;
    } else if (key == KEY_VERSION && reader->fields[MTF_CHASSIS].text == NULL) {
        read_bare_names(reader, scanner);
    } else if (key == KEY_QUIRK) {
        Slice name = slice_take_until(&value, ':');

        builder_add_quirk(&reader->builder, name.text, name.length);
    } else if (key == KEY_SLOTLESS) {
        if (reader->slotless_count == MTF_MAX_SLOTLESS)
            return mtf_fail(reader, value, error, _("more than the limit of %d items without slots"),
                            MTF_MAX_SLOTLESS);
        reader->slotless[reader->slotless_count++] = value;
    }
    return true;
}

/* A slot's line has a colon too, if it gives a size. */
static const char *find_key_end(Slice line)
{
    const char *colon = memchr(line.text, ':', MIN(line.length, LONGEST_KEY));
    Slice rest = colon != NULL ? slice_between(colon, slice_end(line)) : (Slice){0};

    rest.length = MIN(rest.length, strlen(":SIZE:"));
    return slice_is(rest, ":SIZE:") ? NULL : colon;
}

bool mtf_scan(MtfReader *reader, GError **error)
{
    Scanner scanner = {reader->text,
                       memchr(reader->text.text, '\n', reader->text.length) != NULL ? '\n' : '\r',
                       MUSTER_NO_LOCATION};

    for (Slice line = next_line(&scanner); line.text != NULL; line = next_line(&scanner)) {
        const char *colon = find_key_end(line);

        if (colon != NULL) {
            int key = find_key(slice_trim(slice_between(line.text, colon)));
            Slice value = slice_trim(slice_between(colon + 1, slice_end(line)));

            /* Prose that runs over several lines may have a line that starts like a heading. */
            if (key >= MTF_SLOTS && key < MTF_FIELD_COUNT && value.length > 0)
                key = KEY_OTHER;
            if (!read_keyed(reader, &scanner, key, value, error))
                return false;
        } else if (line.length > 0 && scanner.location != MUSTER_NO_LOCATION &&
                   scanner.slot < MUSTER_MEK_SLOTS) {
            reader->slots[scanner.location][scanner.slot++] = line;
        }
    }
    return true;
}
