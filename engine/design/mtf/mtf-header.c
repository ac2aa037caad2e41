/* What a .mtf's keyed lines say: names, construction and armour. */
#include "config.h"

#include "mtf.h"
#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_FIGURE 9999
#define LONGEST_QUOTE 60
#define LIGHTEST_MEK 10
#define HEAVIEST_MEK 200
#define SHORT_LOCATION_SLOTS 6

typedef struct {
    const char *word;
    int meaning;
} Word;

#define FIND_WORD(matches, slice, words) find_word(matches, slice, words, G_N_ELEMENTS(words))

/* The meaning of the first word that matches, or -1. */
static int find_word(bool (*matches)(Slice, const char *), Slice slice, const Word *words, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        if (matches(slice, words[i].word))
            return words[i].meaning;
    }
    return -1;
}

static bool require(const MtfReader *reader, MtfField field, GError **error)
{
    return (field >= MTF_SLOTS ? reader->fields[field].text != NULL : reader->fields[field].length > 0) ||
           mtf_fail(reader, reader->fields[field], error, _("“%s:” is missing or blank"),
                    mtf_field_key(field));
}

static bool fail_value(const MtfReader *reader, MtfField field, const char *expected, GError **error)
{
    Slice value = reader->fields[field];

    /* Translators: such as “mass:” must give a whole number, not “heavy” */
    return mtf_fail(reader, value, error, _("“%s:” must give %s, not “%.*s”"), mtf_field_key(field), expected,
                    (int)MIN(value.length, LONGEST_QUOTE), value.text);
}

/* Reads the number that starts VALUE, which is all or part of the field, and leaves the words after it. */
static bool take_number(const MtfReader *reader, MtfField field, Slice *value, int *number, GError **error)
{
    if (!require(reader, field, error))
        return false;
    if (!slice_take_number(value, MAX_FIGURE, number) ||
        (value->length > 0 && !g_ascii_isspace(value->text[0])))
        return fail_value(reader, field, _("a whole number below 10,000"), error);
    *value = slice_trim(*value);
    return true;
}

static bool read_number(const MtfReader *reader, MtfField field, Slice value, int *number, GError **error)
{
    return take_number(reader, field, &value, number, error) &&
           (value.length == 0 || fail_value(reader, field, _("a whole number below 10,000"), error));
}

static bool read_field_number(const MtfReader *reader, MtfField field, int *number, GError **error)
{
    return read_number(reader, field, reader->fields[field], number, error);
}

static void copy_text(MtfReader *reader, DesignSection section, MtfField field)
{
    if (reader->fields[field].length > 0)
        builder_append(&reader->builder, section, reader->fields[field].text, reader->fields[field].length);
}

static bool read_names(MtfReader *reader, GError **error)
{
    Slice mul_id = reader->fields[MTF_MUL_ID], stated_bv = reader->fields[MTF_STATED_BV];

    if (!require(reader, MTF_CHASSIS, error))
        return false;
    copy_text(reader, SECTION_CHASSIS, MTF_CHASSIS);
    if (reader->fields[MTF_CLAN_NAME].length > 0) {
        builder_append(&reader->builder, SECTION_CHASSIS, " (", 2);
        copy_text(reader, SECTION_CHASSIS, MTF_CLAN_NAME);
        builder_append(&reader->builder, SECTION_CHASSIS, ")", 1);
    }
    copy_text(reader, SECTION_MODEL, MTF_MODEL);
    copy_text(reader, SECTION_UUID, MTF_UUID);
    copy_text(reader, SECTION_ROLE, MTF_ROLE);
    copy_text(reader, SECTION_SOURCE, MTF_SOURCE);
    slice_take_number(&mul_id, G_MAXINT, &reader->builder.design.mul_id);
    slice_take_number(&stated_bv, MOST_STATED_BV, &reader->builder.design.stated_bv);
    return true;
}

static bool read_config(MtfReader *reader, GError **error)
{
    static const Word shapes[] = {{"Quad", MUSTER_SHAPE_QUAD},
                                  {"Tripod", MUSTER_SHAPE_TRIPOD},
                                  {"Biped", MUSTER_SHAPE_BIPED},
                                  {"LAM", MUSTER_SHAPE_BIPED}};
    static const MusterMotion motions[] = {[MUSTER_SHAPE_BIPED] = MUSTER_MOTION_BIPED,
                                           [MUSTER_SHAPE_TRIPOD] = MUSTER_MOTION_TRIPOD,
                                           [MUSTER_SHAPE_QUAD] = MUSTER_MOTION_QUAD};
    MusterDesign *design = &reader->builder.design;
    Slice config = reader->fields[MTF_CONFIG];
    int shape = FIND_WORD(slice_contains, config, shapes);

    if (!require(reader, MTF_CONFIG, error))
        return false;
    /* A FrankenMek takes each location from another design. */
    if (shape < 0 || slice_contains(config, "Franken"))
        mtf_set_unknown(reader, config);
    design->family = MUSTER_FAMILY_MEK;
    design->shape = shape < 0 ? MUSTER_SHAPE_BIPED : shape;
    design->motion = motions[design->shape];
    design->location_count =
        1 + (design->shape == MUSTER_SHAPE_TRIPOD ? MUSTER_MEK_CENTER_LEG : MUSTER_MEK_LEFT_LEG);
    design->omni = slice_contains(config, "Omni");
    design->quadvee = slice_contains(config, "QuadVee");
    design->land_air = design->shape == MUSTER_SHAPE_BIPED && slice_contains(config, "LAM");
    return true;
}

static bool read_technology(MtfReader *reader, GError **error)
{
    MusterDesign *design = &reader->builder.design;
    Slice base = reader->fields[MTF_TECH_BASE];
    int level;

    if (!require(reader, MTF_TECH_BASE, error) || !read_field_number(reader, MTF_ERA, &design->year, error) ||
        !read_field_number(reader, MTF_RULES_LEVEL, &level, error))
        return false;
    design->clan = slice_is(base, "Clan") || slice_is(base, "Mixed (Clan Chassis)");
    design->mixed_tech = slice_is(base, "Mixed (IS Chassis)") || slice_is(base, "Mixed (Clan Chassis)");
    if (!design->clan && !design->mixed_tech && !slice_is(base, "Inner Sphere"))
        return fail_value(reader, MTF_TECH_BASE,
                          _("Inner Sphere, Clan, Mixed (IS Chassis) or Mixed (Clan Chassis)"), error);
    if (level < 1 || level > MUSTER_LEVEL_UNOFFICIAL + 1)
        return fail_value(reader, MTF_RULES_LEVEL, _("a number from 1 to 5"), error);
    design->rules_level = level - 1;
    return true;
}

/* One of WORDS, with or without SUFFIX. The first is what a silent file means. */
static int read_component(MtfReader *reader, MtfField field, const char *suffix, const Word *words,
                          gsize count)
{
    Slice name = reader->fields[field];
    int meaning;

    if (name.length == 0)
        return words[0].meaning;
    slice_take_suffix(&name, suffix);
    meaning = find_word(slice_is, name, words, count);
    if (meaning >= 0)
        return meaning;
    mtf_set_unknown(reader, reader->fields[field]);
    return words[0].meaning;
}

static CockpitType read_cockpit(MtfReader *reader)
{
    static const Word cockpits[] = {
        {"Standard", COCKPIT_STANDARD},
        {"Small", COCKPIT_SMALL},
        {"Command Console", COCKPIT_COMMAND_CONSOLE},
        {"Torso-Mounted", COCKPIT_TORSO_MOUNTED},
        {"Torso Mounted", COCKPIT_TORSO_MOUNTED},
        {"Dual", COCKPIT_DUAL},
        {"Industrial", COCKPIT_INDUSTRIAL},
        {"Industrial Cockpit (AFC)", COCKPIT_STANDARD},
        {"Primitive", COCKPIT_PRIMITIVE},
        {"Primitive Industrial", COCKPIT_PRIMITIVE_INDUSTRIAL},
        {"Superheavy", COCKPIT_SUPERHEAVY},
        {"Superheavy Tripod", COCKPIT_SUPERHEAVY_TRIPOD},
        {"Tripod", COCKPIT_TRIPOD},
        {"Interface", COCKPIT_INTERFACE},
        {"Virtual Reality Piloting Pod", COCKPIT_VIRTUAL_REALITY},
        {"VRPP", COCKPIT_VIRTUAL_REALITY},
        {"QuadVee", COCKPIT_QUADVEE},
        {"Superheavy Industrial", COCKPIT_SUPERHEAVY_INDUSTRIAL},
        {"Superheavy Command Console", COCKPIT_SUPERHEAVY_COMMAND_CONSOLE},
        {"Superheavy Command", COCKPIT_SUPERHEAVY_COMMAND_CONSOLE},
        {"Small Command Console", COCKPIT_SMALL_COMMAND_CONSOLE},
        {"Small Command", COCKPIT_SMALL_COMMAND_CONSOLE},
        {"Tripod Industrial", COCKPIT_TRIPOD_INDUSTRIAL},
        {"Superheavy Tripod Industrial", COCKPIT_SUPERHEAVY_TRIPOD_INDUSTRIAL},
    };

    return reader->builder.design.quadvee
               ? COCKPIT_QUADVEE
               : read_component(reader, MTF_COCKPIT, "Cockpit", cockpits, G_N_ELEMENTS(cockpits));
}

static MusterCrewKind crew_kind(const MusterDesign *design, CockpitType cockpit)
{
    if (design->shape == MUSTER_SHAPE_TRIPOD)
        return mek_is_superheavy(design) ? MUSTER_CREW_SUPERHEAVY_TRIPOD : MUSTER_CREW_TRIPOD;
    switch (cockpit) {
    case COCKPIT_QUADVEE:
        return MUSTER_CREW_QUADVEE;
    case COCKPIT_DUAL:
        return MUSTER_CREW_DUAL;
    case COCKPIT_COMMAND_CONSOLE:
    case COCKPIT_SUPERHEAVY_COMMAND_CONSOLE:
    case COCKPIT_SMALL_COMMAND_CONSOLE:
        return MUSTER_CREW_COMMAND_CONSOLE;
    default:
        return MUSTER_CREW_SINGLE;
    }
}

static void read_systems(MtfReader *reader)
{
    static const Word gyros[] = {{"Standard", GYRO_STANDARD}, {"XL", GYRO_XL},
                                 {"Compact", GYRO_COMPACT},   {"Heavy Duty", GYRO_HEAVY_DUTY},
                                 {"None", GYRO_NONE},         {"Superheavy", GYRO_SUPERHEAVY}};
    MusterDesign *design = &reader->builder.design;
    MekConstruction *mek = &reader->builder.construction.mek;

    mek->gyro = read_component(reader, MTF_GYRO, "Gyro", gyros, G_N_ELEMENTS(gyros));
    mek->cockpit = read_cockpit(reader);
    mek->bimodal = design->land_air && slice_is(reader->fields[MTF_LAM], "Bimodal");
    mek->wheeled = design->quadvee && slice_is(reader->fields[MTF_MOTIVE], "Wheel");
    mek->full_head_ejection = slice_is(reader->fields[MTF_EJECTION], "Full Head Ejection System");
    mek->heat_sink_override_kit = slice_is(reader->fields[MTF_HEAT_SINK_KIT], "RISC Heat Sink Override Kit");
    design->crew_kind = crew_kind(design, mek->cockpit);
}

/* Only a mixed design may have an engine of the other tech base, and only by saying so. */
static bool is_clan_engine(const MusterDesign *design, Slice name)
{
    if (!design->mixed_tech)
        return design->clan;
    if (design->clan)
        return !slice_contains(name, "(IS)") && !slice_contains(name, "Inner Sphere");
    return slice_contains(name, "Clan") || slice_contains(name, "(C)");
}

/* MegaMek works the speed out from the engine, and does not read the line that gives it. */
static int walking_speed(const MusterDesign *design, const MusterConstruction *construction)
{
    double rating = construction->engine.rating;

    if (mek_is_primitive(&construction->mek))
        rating = ceil(rating / 1.2 / 5) * 5;
    return design->tons > 0 ? (int)(rating / design->tons) : 0;
}

static bool read_engine(MtfReader *reader, GError **error)
{
    static const Word types[] = {
        {"XXL", ENGINE_XXL},
        {"XL", ENGINE_XL},
        {"Light", ENGINE_LIGHT},
        {"Compact", ENGINE_COMPACT},
        {"ICE", ENGINE_COMBUSTION},
        {"I.C.E.", ENGINE_COMBUSTION},
        {"Fission", ENGINE_FISSION},
        {"Fuel Cell", ENGINE_FUEL_CELL},
        {"Fuel-Cell", ENGINE_FUEL_CELL},
        {"Fusion", ENGINE_FUSION},
        {"Standard", ENGINE_FUSION},
        {"Large", ENGINE_FUSION},
    };
    MusterDesign *design = &reader->builder.design;
    Engine *engine = &reader->builder.construction.engine;
    Slice name = reader->fields[MTF_ENGINE], unmarked;
    int type;

    if (!take_number(reader, MTF_ENGINE, &name, &engine->rating, error))
        return false;
    type = FIND_WORD(slice_contains, name, types);
    unmarked = name;
    unmarked = slice_take_until(&unmarked, '(');
    if (type < 0 && unmarked.length > 0 && !slice_is(unmarked, "Engine"))
        mtf_set_unknown(reader, reader->fields[MTF_ENGINE]);
    engine->type = type < 0 ? ENGINE_FUSION : type;
    engine->clan = is_clan_engine(design, name);
    design->walk = walking_speed(design, &reader->builder.construction);
    return reader->fields[MTF_JUMP].length == 0 || read_field_number(reader, MTF_JUMP, &design->jump, error);
}

static bool read_heat_sinks(MtfReader *reader, GError **error)
{
    static const Word kinds[] = {{"Laser", MUSTER_ID_LASER_HEAT_SINK},
                                 {"Double", MUSTER_ID_IS_DOUBLE_HEAT_SINK},
                                 {"Compact", MUSTER_ID_COMPACT_HEAT_SINK},
                                 {"Single", MUSTER_ID_HEAT_SINK}};
    Slice name = reader->fields[MTF_HEAT_SINKS];
    bool inner_sphere;
    int kind;

    if (!take_number(reader, MTF_HEAT_SINKS, &name, &reader->declared_heat_sinks, error))
        return false;
    kind = FIND_WORD(slice_contains, name, kinds);
    if (kind < 0 && name.length > 0)
        mtf_set_unknown(reader, reader->fields[MTF_HEAT_SINKS]);
    inner_sphere = slice_contains(name, "IS") || slice_contains(name, "Inner Sphere");
    if (kind == MUSTER_ID_IS_DOUBLE_HEAT_SINK &&
        (slice_contains(name, "Clan") || (reader->builder.design.clan && !inner_sphere)))
        kind = MUSTER_ID_CLAN_DOUBLE_HEAT_SINK;
    reader->builder.construction.heat_sink = kind < 0 ? MUSTER_ID_HEAT_SINK : kind;
    return true;
}

static void size_locations(MusterDesign *design, int tons)
{
    /* For every five tons from the lightest: the centre torso, a side torso or leg, and an arm. */
    static const uint8_t frames[][3] = {
        {4, 3, 1},    {5, 4, 2},    {6, 5, 3},    {8, 6, 4},    {10, 7, 5},   {11, 8, 6},   {12, 10, 6},
        {14, 11, 7},  {16, 12, 8},  {18, 13, 9},  {20, 14, 10}, {21, 15, 10}, {22, 15, 11}, {23, 16, 12},
        {25, 17, 13}, {27, 18, 14}, {29, 19, 15}, {30, 20, 16}, {31, 21, 17}, {32, 22, 17}, {33, 23, 18},
        {35, 24, 19}, {36, 25, 20}, {38, 26, 21}, {39, 27, 21}, {41, 28, 22}, {42, 29, 23}, {44, 31, 24},
        {45, 32, 25}, {47, 33, 26}, {48, 34, 26}, {50, 35, 27}, {51, 36, 28}, {53, 37, 29}, {54, 38, 30},
        {56, 39, 31}, {57, 40, 31}, {59, 41, 32}, {60, 42, 33},
    };
    const uint8_t *frame = frames[(tons - LIGHTEST_MEK) / 5];
    int leg = tons <= 20 ? frame[1] - 1 : frame[1];

    for (int index = 0; index < design->location_count; index++) {
        MusterLocation *location = &design->locations[index];
        bool is_head = index == MUSTER_MEK_HEAD, is_leg = index >= mek_first_leg(design);

        location->present = true;
        location->has_rear = !is_head && index <= MUSTER_MEK_LEFT_TORSO;
        location->slot_count = is_head || is_leg ? SHORT_LOCATION_SLOTS : MUSTER_MEK_SLOTS;
        if (is_head)
            location->structure = mek_is_superheavy(design) ? 4 : 3;
        else if (is_leg)
            location->structure = leg;
        else
            location->structure = frame[index == MUSTER_MEK_CENTER_TORSO ? 0 : location->has_rear ? 1 : 2];
    }
}

static bool read_frame(MtfReader *reader, GError **error)
{
    MusterDesign *design = &reader->builder.design;
    MusterConstruction *construction = &reader->builder.construction;
    Slice name = reader->fields[MTF_STRUCTURE];
    int tons;

    if (!read_field_number(reader, MTF_MASS, &tons, error))
        return false;
    if (tons < LIGHTEST_MEK || tons > HEAVIEST_MEK || tons % 5 != 0)
        return fail_value(reader, MTF_MASS, _("a multiple of 5 from 10 to 200"), error);
    design->tons = tons;
    size_locations(design, tons);
    construction->clan_structure = design->clan;
    if (name.length > 0) {
        MusterEquipmentId structure = muster_structure_find(name.text, name.length, design->clan);
        MusterTechBase tech = muster_equipment(structure)->tech;

        if (structure == MUSTER_NO_EQUIPMENT)
            mtf_set_unknown(reader, name);
        construction->structure = muster_material(structure)->code;
        construction->clan_structure = tech == MUSTER_TECH_ALL ? design->clan : tech == MUSTER_TECH_CLAN;
    }
    design->industrial = construction->structure == MUSTER_STRUCTURE_INDUSTRIAL;
    return true;
}

/* "Ferro-Fibrous(Clan)". Without brackets it has the design's tech base. */
static Plate read_plate(MtfReader *reader, Slice text)
{
    Slice marker = text;
    Slice name = slice_take_until(&marker, '(');
    bool clan = marker.text != NULL ? slice_contains(text, "Clan") : reader->builder.design.clan;
    MusterEquipmentId armor;

    if (name.length == 0)
        return plate_of_type(MUSTER_ARMOR_STANDARD, clan);
    if (slice_is(name, "Patchwork"))
        return plate_of_type(MUSTER_ARMOR_PATCHWORK, clan);
    armor = muster_armor_find(name.text, name.length, clan);
    if (armor == MUSTER_NO_EQUIPMENT)
        mtf_set_unknown(reader, text);
    return plate_of_type(muster_material(armor)->code, clan);
}

/* "26", or with patchwork "Reflective(Inner Sphere):26". */
static bool read_points(MtfReader *reader, MtfField field, int *points, Slice *type, GError **error)
{
    Slice figure = reader->fields[field];

    *type = slice_take_until(&figure, ':');
    if (figure.text == NULL) {
        figure = *type;
        *type = (Slice){0};
    }
    return read_number(reader, field, figure, points, error);
}

static bool read_locations(MtfReader *reader, GError **error)
{
    MusterDesign *design = &reader->builder.design;
    MusterConstruction *construction = &reader->builder.construction;
    Plate plate = read_plate(reader, reader->fields[MTF_ARMOR_TYPE]);

    builder_set_plate(&reader->builder, plate.type, plate.clan);
    construction->patchwork = plate.type == MUSTER_ARMOR_PATCHWORK;
    for (int index = 0; index < design->location_count; index++) {
        MusterLocation *location = &design->locations[index];
        Slice type, rear_type;

        if (!read_points(reader, MTF_ARMOR + index, &location->armor, &type, error) ||
            (location->has_rear &&
             !read_points(reader, MTF_REAR_ARMOR + index, &location->rear, &rear_type, error)) ||
            !require(reader, MTF_SLOTS + index, error))
            return false;
        if (construction->patchwork)
            construction->plate[index] = read_plate(reader, type);
    }
    return true;
}

bool mtf_read_header(MtfReader *reader, GError **error)
{
    if (!read_names(reader, error) || !read_config(reader, error) || !read_technology(reader, error) ||
        !read_frame(reader, error))
        return false;
    read_systems(reader);
    return read_engine(reader, error) && read_heat_sinks(reader, error) && read_locations(reader, error);
}
