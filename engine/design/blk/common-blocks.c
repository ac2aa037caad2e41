/* Blocks that several families have. */
#include "reading.h"

#define INTRODUCTORY_YEAR 3025
#define LATEST_YEAR 99999
#define BEST_TECH_RATING 5

static void copy_text(BlkReading *reading, DesignSection section, const char *tag)
{
    Slice text = blk_text(&reading->file, tag);

    if (text.length > 0)
        builder_set_text(&reading->builder, section, text.text, text.length);
}

/* "(Clan Chassis) Advanced" */
static bool parse_mixed_tech(Slice text, MusterDesign *design)
{
    static const char *const levels[] = {
        [MUSTER_LEVEL_STANDARD] = "", "Advanced", "Experimental", "Unofficial"};
    int level;

    design->mixed_tech = true;
    design->clan = slice_take_prefix(&text, "(Clan Chassis)");
    if (!design->clan && !slice_take_prefix(&text, "(IS Chassis)"))
        return false;
    level = slice_index(text, levels, G_N_ELEMENTS(levels));
    design->rules_level = MAX(level, 0);
    return level >= 0;
}

/* "IS Level 2", or in old files the base alone. */
static bool parse_tech(Slice text, MusterDesign *design)
{
    int level;

    if (slice_take_prefix(&text, "Mixed"))
        return parse_mixed_tech(text, design);
    design->clan = slice_take_prefix(&text, "Clan");
    if (!design->clan && !slice_take_prefix(&text, "IS"))
        return false;
    if (text.length == 0)
        level = !design->clan && design->year == INTRODUCTORY_YEAR ? 1 : 2;
    else if (!slice_take_prefix(&text, "Level") || !slice_to_integer(text, &level) || level < 1 ||
             level > MUSTER_LEVEL_UNOFFICIAL + 1)
        return false;
    design->rules_level = level - 1;
    return true;
}

void blk_read_identity(BlkReading *reading)
{
    BlkFile *file = &reading->file;
    MusterDesign *design = &reading->builder.design;
    BlkLines quirks = blk_lines(file, "quirks");
    Slice quirk, tech;

    copy_text(reading, SECTION_CHASSIS, blk_required(file, "name"));
    copy_text(reading, SECTION_MODEL, "model");
    copy_text(reading, SECTION_UUID, "uuid");
    copy_text(reading, SECTION_SOURCE, "source");
    if (!slice_is(blk_text(file, "role"), "None"))
        copy_text(reading, SECTION_ROLE, "role");
    while (blk_next_line(&quirks, &quirk))
        builder_add_quirk(&reading->builder, quirk.text, quirk.length);

    design->year = blk_integer(file, blk_required(file, "year"), 0, 0, LATEST_YEAR);
    design->mul_id = MAX(blk_integer(file, "mul id:", 0, G_MININT, G_MAXINT), 0);
    design->stated_bv = blk_integer(file, "bv", 0, 0, MOST_STATED_BV);
    design->omni = blk_has(file, "omni");
    tech = blk_text(file, blk_required(file, "type"));
    if (!parse_tech(tech, design))
        blk_reject(file, "type", tech);
}

MusterMotion blk_motion_of(Slice text)
{
    static const struct {
        const char *name;
        MusterMotion motion;
    } aliases[] = {
        {"Foot", MUSTER_MOTION_LEG},
        {"Glider", MUSTER_MOTION_WIGE},
        {"Microcopter", MUSTER_MOTION_VTOL},
        {"Micro-copter", MUSTER_MOTION_VTOL},
        {"Microlite", MUSTER_MOTION_VTOL},
        {"SCUBA", MUSTER_MOTION_UMU},
        {"Motorized SCUBA", MUSTER_MOTION_UMU},
        {"Station", MUSTER_MOTION_STATION_KEEPING},
        {"Station_Keeping", MUSTER_MOTION_STATION_KEEPING},
        {"Station-Keeping", MUSTER_MOTION_STATION_KEEPING},
        {"Satellite", MUSTER_MOTION_STATION_KEEPING},
    };

    slice_take_prefix(&text, "Inf_");
    slice_take_suffix(&text, " Infantry");
    for (MusterMotion motion = 0; motion < MUSTER_MOTION_COUNT; motion++) {
        if (slice_is(text, muster_motion_key(motion)))
            return motion;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(aliases); i++) {
        if (slice_is(text, aliases[i].name))
            return aliases[i].motion;
    }
    return MUSTER_MOTION_NONE;
}

void blk_read_motion(BlkReading *reading)
{
    Slice text = blk_text(&reading->file, blk_required(&reading->file, "motion_type"));

    reading->builder.design.motion = blk_motion_of(text);
    if (reading->builder.design.motion == MUSTER_MOTION_NONE)
        blk_reject(&reading->file, "motion_type", text);
}

void blk_read_tonnage(BlkReading *reading)
{
    reading->builder.design.tons =
        blk_number(&reading->file, blk_required(&reading->file, "tonnage"), 0, MOST_TONS);
}

int blk_read_code(BlkReading *reading, const char *tag, int count)
{
    int code = blk_integer(&reading->file, tag, 0, BLK_UNSTATED, G_MAXINT);

    if (code >= count) {
        g_autofree char *name = g_strdup_printf("%s %d", tag, code);

        builder_set_unknown(&reading->builder, name, strlen(name));
        return 0;
    }
    return MAX(code, 0);
}

void blk_read_engine(BlkReading *reading)
{
    Engine *engine = &reading->builder.construction.engine;

    engine->type = blk_read_code(reading, "engine_type", ENGINE_TYPE_COUNT);
    engine->clan = blk_boolean(&reading->file, "clan_engine", reading->builder.design.clan);
}

void blk_read_structure_type(BlkReading *reading)
{
    reading->builder.construction.structure =
        blk_read_code(reading, "internal_type", MUSTER_STRUCTURE_TYPE_COUNT);
    reading->builder.construction.clan_structure = reading->builder.design.clan;
}

/* A tech level is MegaMek's number for a base and a rules level together, or in patchwork its name. */
static bool is_clan_level(Slice level, bool otherwise)
{
    static const char *const inner_sphere[] = {"0", "1", "3", "5", "7", "9", "11"};
    static const char *const clan[] = {"2", "6", "8", "10", "12"};

    if (slice_take_prefix(&level, "Clan") || slice_index(level, clan, G_N_ELEMENTS(clan)) >= 0)
        return true;
    return otherwise && !slice_take_prefix(&level, "I") &&
           slice_index(level, inner_sphere, G_N_ELEMENTS(inner_sphere)) < 0;
}

static MusterArmorType read_armor_type(BlkReading *reading, const char *tag, MusterArmorType usual)
{
    MusterArmorType type = blk_read_code(reading, tag, MUSTER_ARMOR_TYPE_COUNT);

    return type == MUSTER_ARMOR_STANDARD ? usual : type;
}

static int read_barrier_rating(BlkFile *file, const char *tag)
{
    return blk_integer(file, tag, 0, 2, 10);
}

static MusterArmorType armor_of_barrier_rating(int rating)
{
    return MUSTER_ARMOR_BAR_2 + rating - 2;
}

static const char *patch_tag(char tag[BLK_MAX_TAG_LENGTH], const char *location, const char *suffix)
{
    g_snprintf(tag, BLK_MAX_TAG_LENGTH, "%s_%s", location, suffix);
    return tag;
}

static Plate read_patch(BlkReading *reading, const char *location, MusterArmorType usual)
{
    char tag[BLK_MAX_TAG_LENGTH];
    int rating = read_barrier_rating(&reading->file, patch_tag(tag, location, "barrating"));
    MusterArmorType type = rating != 0
                               ? armor_of_barrier_rating(rating)
                               : read_armor_type(reading, patch_tag(tag, location, "armor_type"), usual);
    Slice level = blk_text(&reading->file, patch_tag(tag, location, "armor_tech"));

    return plate_of_type(type, is_clan_level(level, reading->builder.design.clan));
}

void blk_read_plate(BlkReading *reading, MusterArmorType usual, const char *const names[MUSTER_MAX_LOCATIONS])
{
    BlkFile *file = &reading->file;
    MusterConstruction *construction = &reading->builder.construction;
    MusterArmorType type = read_armor_type(reading, "armor_type", usual);
    Slice level = blk_text(file, blk_has(file, "armor_tech_level") ? "armor_tech_level" : "armor_tech");

    construction->patchwork = type == MUSTER_ARMOR_PATCHWORK && names != NULL;
    builder_set_plate(&reading->builder, type == MUSTER_ARMOR_PATCHWORK ? usual : type,
                      is_clan_level(level, reading->builder.design.clan));
    if (type != MUSTER_ARMOR_PATCHWORK || names == NULL)
        return;
    for (int location = 0; location < MUSTER_MAX_LOCATIONS; location++) {
        if (names[location] != NULL)
            construction->plate[location] = read_patch(reading, names[location], usual);
    }
}

static int read_tech_rating(BlkFile *file, const char *tag, int otherwise)
{
    int rating = blk_integer(file, tag, otherwise, G_MININT, G_MAXINT);

    return rating >= 0 && rating <= BEST_TECH_RATING ? rating : otherwise;
}

void blk_read_support(BlkReading *reading)
{
    BlkFile *file = &reading->file;
    MusterConstruction *construction = &reading->builder.construction;
    SupportConstruction *support = &construction->support;
    int rating = construction->patchwork ? 0 : read_barrier_rating(file, "barrating");

    support->structure_rating =
        blk_integer(file, blk_required(file, "structural_tech_rating"), 0, 0, BEST_TECH_RATING);
    support->engine_rating = read_tech_rating(file, "engine_tech_rating", support->structure_rating);
    blk_check_integer(file, "armor_tech", G_MININT, G_MAXINT);
    blk_check_integer(file, "armor_tech_rating", G_MININT, G_MAXINT);
    support->fire_control_tons = blk_number(file, "basechassisfireconweight", 0, MOST_TONS);
    for (int location = 0; rating != 0 && location < MUSTER_MAX_LOCATIONS; location++) {
        Plate *plate = &construction->plate[location];

        if (plate->type == MUSTER_ARMOR_STANDARD)
            plate->type = armor_of_barrier_rating(rating);
        plate->bar = rating;
    }
}
