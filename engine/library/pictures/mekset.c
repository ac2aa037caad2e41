#include "mekset.h"

#include <muster/metrics.h>

#include "engine/base/files.h"

/* Includes may form a ring, and one file may be spelt in endless ways. */
#define MAX_FILES 64

struct Mekset {
    GHashTable *exact, *chassis; /* folded name to picture */
    int file_count;
};

Mekset *mekset_new(void)
{
    Mekset *mekset = g_new0(Mekset, 1);
    mekset->exact = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    mekset->chassis = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return mekset;
}

void mekset_free(Mekset *mekset)
{
    g_hash_table_unref(mekset->exact);
    g_hash_table_unref(mekset->chassis);
    g_free(mekset);
}

static char *fold(const char *name)
{
    if (g_str_is_ascii(name))
        return g_ascii_strdown(name, -1);
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return g_utf8_casefold(valid, -1);
}

/* Cuts the next word off *LINE. A quoted one that is never closed ends with the line. */
static const char *take_word(char **line)
{
    if (!*line)
        return NULL;
    *line += strspn(*line, " \t");
    if (**line == '\0' || **line == '#')
        return NULL;
    if (**line != '"')
        return strsep(line, " \t");
    ++*line;
    return strsep(line, "\"");
}

static void add_file(Mekset *mekset, const char *name, MeksetReadFunc read, gpointer data, GHashTable *open)
{
    if (++mekset->file_count > MAX_FILES || !g_hash_table_add(open, g_strdup(name)))
        return;
    g_autoptr(GBytes) text = read(name, data);
    g_auto(GStrv) lines = text ? files_table_lines(text) : NULL;
    for (GStrv line = lines; line && *line; line++) {
        char *rest = *line;
        const char *keyword = take_word(&rest);
        const char *subject = take_word(&rest);
        const char *picture = take_word(&rest);
        if (!subject)
            continue;
        if (g_ascii_strcasecmp(keyword, "include") == 0)
            add_file(mekset, subject, read, data, open);
        else if (picture && g_ascii_strcasecmp(keyword, "exact") == 0)
            g_hash_table_insert(mekset->exact, fold(subject), g_strdup(picture));
        else if (picture && g_ascii_strcasecmp(keyword, "chassis") == 0)
            g_hash_table_insert(mekset->chassis, fold(subject), g_strdup(picture));
    }
    g_hash_table_remove(open, name);
}

void mekset_add(Mekset *mekset, const char *name, MeksetReadFunc read, gpointer data)
{
    g_autoptr(GHashTable) open = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    mekset->file_count = 0;
    add_file(mekset, name, read, data, open);
}

static const char *look_up(GHashTable *table, const char *name)
{
    g_autofree char *folded = fold(name);
    return g_hash_table_lookup(table, folded);
}

const char *mekset_exact(const Mekset *mekset, const char *name)
{
    return look_up(mekset->exact, name);
}

const char *mekset_chassis(const Mekset *mekset, const char *chassis)
{
    return look_up(mekset->chassis, chassis);
}

static const char *default_of_mek(const MusterDesign *design)
{
    if (design->shape == MUSTER_SHAPE_TRIPOD)
        return "tripod";
    if (design->quadvee)
        return "quadvee";
    if (design->land_air)
        return "lam_mek";
    if (design->shape == MUSTER_SHAPE_QUAD)
        return "quad";
    static const char *const classes[] = {"ultra_light", "light",   "medium",
                                          "heavy",       "assault", "super_heavy_mek"};
    return classes[muster_weight_class(design)];
}

static const char *default_of_vehicle(const MusterDesign *design)
{
    /* Support vehicles have weight classes of their own, none of which has a sprite. */
    MusterWeightClass weight = muster_weight_class(design);
    gboolean heavy = weight == MUSTER_WEIGHT_HEAVY;
    switch (design->motion) {
    case MUSTER_MOTION_NAVAL:
        return "naval";
    case MUSTER_MOTION_SUBMARINE:
        return "submarine";
    case MUSTER_MOTION_HYDROFOIL:
        return "hydrofoil";
    case MUSTER_MOTION_HOVER:
        return "hover";
    case MUSTER_MOTION_VTOL:
        return "vtol";
    case MUSTER_MOTION_WIGE:
        return "wige";
    case MUSTER_MOTION_WHEELED:
        return heavy ? "wheeled_heavy" : "wheeled";
    default:
        return heavy ? "tracked_heavy" : weight == MUSTER_WEIGHT_ASSAULT ? "tracked_assault" : "tracked";
    }
}

static const char *default_of(const MusterDesign *design)
{
    static const char *const by_family[MUSTER_FAMILY_COUNT] = {
        [MUSTER_FAMILY_BATTLE_ARMOR] = "ba",
        [MUSTER_FAMILY_INFANTRY] = "infantry",
        [MUSTER_FAMILY_PROTOMEK] = "proto",
        [MUSTER_FAMILY_FIGHTER] = "aero",
        [MUSTER_FAMILY_CONVENTIONAL_FIGHTER] = "aero",
        [MUSTER_FAMILY_FIXED_WING_SUPPORT] = "aero",
        [MUSTER_FAMILY_JUMPSHIP] = "jumpship",
        [MUSTER_FAMILY_WARSHIP] = "warship",
        [MUSTER_FAMILY_STATION] = "space_station",
        [MUSTER_FAMILY_GUN_EMPLACEMENT] = "gun_emplacement",
        [MUSTER_FAMILY_HANDHELD] = "hhw",
    };
    gboolean spheroid = design->motion == MUSTER_MOTION_SPHEROID;
    switch (design->family) {
    case MUSTER_FAMILY_MEK:
        return default_of_mek(design);
    case MUSTER_FAMILY_VEHICLE:
    case MUSTER_FAMILY_SUPPORT_VEHICLE:
        return default_of_vehicle(design);
    case MUSTER_FAMILY_SMALL_CRAFT:
        return spheroid ? "small_craft_sphere" : "small_craft_aero";
    case MUSTER_FAMILY_DROPSHIP:
        return spheroid ? "dropship_sphere" : "dropship_aero";
    default:
        return by_family[design->family];
    }
}

const char *mekset_default(const Mekset *mekset, const MusterDesign *design)
{
    g_autofree char *name = g_strconcat("default_", design ? default_of(design) : "unknown", NULL);
    const char *picture = mekset_exact(mekset, name);
    /* A mechset.txt has other names for two of them. */
    if (!picture && g_str_equal(name, "default_lam_mek"))
        return mekset_exact(mekset, "default_lam");
    if (!picture && g_str_equal(name, "default_super_heavy_mek"))
        return mekset_exact(mekset, "default_super_heavy_mech");
    return picture;
}
