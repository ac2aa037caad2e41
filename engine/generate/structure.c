/* Reads, of a faction's rule files, only what its plain formations are called and how many each holds. */
#include "config.h"

#include "structure.h"

#include "engine/availability/table-file.h"
#include "engine/availability/tables.h"

#include <glib/gi18n-lib.h>

#define MOST_RULESETS 8
#define LARGEST_ECHELON 36
#define SMALLEST_LANCE 4

typedef struct {
    int count;
    const xmlNode *rulesets[MOST_RULESETS]; /* the faction's own, then those that it inherits */
    const char *unit_type;
    int year;
} Rules;

/* "4 of %ELEMENT%". */
typedef struct {
    int count;
    const char *echelon;
} Parts;

static const char *unit_type_of(MusterFamily family)
{
    static const char *const types[MUSTER_FAMILY_COUNT] = {
        [MUSTER_FAMILY_VEHICLE] = "Tank",      [MUSTER_FAMILY_BATTLE_ARMOR] = "BattleArmor",
        [MUSTER_FAMILY_INFANTRY] = "Infantry", [MUSTER_FAMILY_PROTOMEK] = "ProtoMek",
        [MUSTER_FAMILY_FIGHTER] = "Aero",      [MUSTER_FAMILY_CONVENTIONAL_FIGHTER] = "Conventional Fighter",
    };
    return types[family] ? types[family] : "Mek";
}

/* A ruleset names its parent, or else follows the faction's, and last the general one of its kind. */
static void gather_rulesets(Rules *rules, MusterAvailability *availability, const MusterFaction *faction)
{
    const char *key = faction->key, *general = faction->clan ? "CLAN" : "IS";
    for (int step = 0; key && step < MOST_RULESETS; step++) {
        const xmlNode *ruleset = availability_ruleset(availability, key);
        const MusterFaction *owner = muster_availability_find_faction(availability, key, NULL);
        const MusterFaction *parent = owner ? faction_first_parent(owner) : NULL;
        const char *named = ruleset ? table_attribute(ruleset, "parent") : NULL;
        if (ruleset)
            rules->rulesets[rules->count++] = ruleset;
        key = named ? named : parent ? parent->key : g_str_equal(key, general) ? NULL : general;
    }
}

/* A condition is "A|B", or "!A|B" for neither. */
static bool allows_word(const char *condition, const char *word)
{
    if (!condition)
        return true;
    bool negated = *condition == '!';
    g_auto(GStrv) words = table_split(condition + negated, "|");
    bool listed = g_strv_contains((const char *const *)words, word) ||
                  (g_str_equal(word, "Aero") && strstr(condition, "AeroSpaceFighter"));
    return listed != negated;
}

/* "3051,", or several such spans joined by bars. */
static bool allows_year(const char *condition, int year)
{
    g_auto(GStrv) spans = table_split(condition, "|");
    for (char **span = spans; *span; span++) {
        char *comma = strchr(*span, ',');
        if (comma)
            *comma = '\0';
        if (table_number(*span, 0) <= year && year <= table_number(comma ? comma + 1 : NULL, year))
            return true;
    }
    return !*spans;
}

/* Whether NODE holds for an ordinary medium formation, perhaps of the special kind that a flag marks. */
static bool applies(const Rules *rules, const xmlNode *node, bool with_flags)
{
    const char *ratings = table_attribute(node, "ifRating");
    return (allows_word(ratings, "FL") || allows_word(ratings, "C") || allows_word(ratings, "B")) &&
           allows_word(table_attribute(node, "ifUnitType"), rules->unit_type) &&
           allows_word(table_attribute(node, "ifWeightClass"), "M") &&
           allows_word(table_attribute(node, "ifAugmented"), "0") &&
           allows_word(table_attribute(node, "ifRole"), "") &&
           (with_flags || allows_word(table_attribute(node, "ifFlags"), "")) &&
           allows_year(table_attribute(node, "ifDateBetween"), rules->year);
}

/* "%STAR%" is the same as "%STAR%^" or "%STAR%-". */
static bool same_echelon(const char *a, const char *b)
{
    gsize length = a ? strcspn(a, "+-^ \t\r\n") : 0;
    return length > 0 && b && length == strcspn(b, "+-^ \t\r\n") && strncmp(a, b, length) == 0;
}

static const char *either_attribute(const xmlNode *node, const char *name, const char *other_spelling)
{
    const char *value = table_attribute(node, name);
    return value ? value : table_attribute(node, other_spelling);
}

static const char *echelon_of(const xmlNode *force)
{
    return either_attribute(force, "eschelon", "echelon");
}

static void add_parts(Parts *parts, const xmlNode *node)
{
    g_auto(GStrv) weights = table_split(table_attribute(node, "weightClass"), ",");
    if (!parts->echelon)
        parts->echelon = table_text(node);
    if (same_echelon(parts->echelon, table_text(node)))
        parts->count += table_number(table_attribute(node, "num"), MAX((int)g_strv_length(weights), 1));
    parts->count = MIN(parts->count, LARGEST_ECHELON);
}

static const xmlNode *likeliest_option(const Rules *rules, const xmlNode *choice)
{
    const xmlNode *best = NULL;
    TABLE_FOR_EACH (option, choice, "option") {
        if (applies(rules, option, false) && (!best || table_number(table_attribute(option, "weight"), 1) >
                                                           table_number(table_attribute(best, "weight"), 1)))
            best = option;
    }
    return best;
}

static Parts parts_of_block(const Rules *rules, const xmlNode *block)
{
    Parts parts = {0};
    TABLE_FOR_EACH (choice, block, "subforceOption") {
        const xmlNode *option = applies(rules, choice, false) ? likeliest_option(rules, choice) : NULL;
        if (option)
            add_parts(&parts, option);
    }
    TABLE_FOR_EACH (subforce, block, "subforce") {
        if (applies(rules, subforce, false))
            add_parts(&parts, subforce);
    }
    return parts;
}

/* Each <force> that applies, the faction's own first. Caller unrefs the array. */
static GPtrArray *list_forces(const Rules *rules, bool with_flags)
{
    GPtrArray *forces = g_ptr_array_new();
    for (int i = 0; i < rules->count; i++) {
        TABLE_FOR_EACH (force, rules->rulesets[i], "force") {
            if (applies(rules, force, with_flags))
                g_ptr_array_add(forces, (gpointer)force);
        }
    }
    return forces;
}

/* The first rule that says what ECHELON holds. One that leaves this to its parent says nothing, and
 * those for special formations count only if no other does. */
static Parts parts_of(const Rules *rules, const char *echelon)
{
    for (int i = 0; i < rules->count * 2; i++) {
        bool with_flags = i >= rules->count;
        TABLE_FOR_EACH (force, rules->rulesets[i % rules->count], "force") {
            if (!same_echelon(echelon_of(force), echelon) || !applies(rules, force, with_flags))
                continue;
            TABLE_FOR_EACH (block, force, "subforces") {
                Parts parts = applies(rules, block, with_flags) ? parts_of_block(rules, block) : (Parts){0};
                if (parts.count > 0)
                    return parts;
            }
        }
    }
    return (Parts){0};
}

static void add_echelon(Structure *structure, const char *name, int tier, int size)
{
    if (structure->count == MOST_ECHELONS || !name || !*name || size < 2 || strlen(name) >= ECHELON_NAME_SIZE)
        return;
    Echelon *echelon = &structure->echelons[structure->count++];
    *echelon = (Echelon){.tier = tier, .size = size};
    g_strlcpy(echelon->name, name, sizeof echelon->name);
}

static const char *name_of(const xmlNode *force)
{
    return either_attribute(force, "eschName", "echelonName");
}

static bool is_lance(const char *echelon)
{
    static const char *const lances[] = {"%LANCE%", "%STAR%", "%LEVEL_II%", "%FLIGHT%", "%PLATOON%", "3"};
    for (gsize i = 0; i < G_N_ELEMENTS(lances); i++) {
        if (same_echelon(echelon, lances[i]))
            return true;
    }
    return false;
}

/* A star holds five points, and a point may hold several units. One that holds a lance's worth, as the
 * Society's seven vehicles do, stands as the lance itself. Returns the echelon that it added. */
static const char *add_lance(Structure *structure, const Rules *rules, const GPtrArray *forces,
                             const xmlNode *lance)
{
    Parts points = parts_of(rules, echelon_of(lance));
    int units = MAX(parts_of(rules, points.echelon).count, 1);
    for (guint i = 0; i < forces->len && units >= SMALLEST_LANCE; i++) {
        if (same_echelon(echelon_of(forces->pdata[i]), points.echelon) && name_of(forces->pdata[i])) {
            add_echelon(structure, name_of(forces->pdata[i]), 0, units);
            return points.echelon;
        }
    }
    add_echelon(structure, name_of(lance), 0, points.count * units);
    return echelon_of(lance);
}

/* Adds the echelons that hold BELOW, and returns the largest of them, or NULL. */
static const char *add_tier(Structure *structure, const Rules *rules, const GPtrArray *forces,
                            const char *below, int tier)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    Parts largest = {0};
    for (guint i = 0; i < forces->len; i++) {
        const char *echelon = echelon_of(forces->pdata[i]);
        if (!echelon || !g_hash_table_add(seen, (gpointer)echelon) ||
            g_hash_table_size(seen) > LARGEST_ECHELON)
            continue;
        Parts parts = parts_of(rules, echelon);
        if (!same_echelon(parts.echelon, below))
            continue;
        add_echelon(structure, name_of(forces->pdata[i]), tier, parts.count);
        if (parts.count > largest.count)
            largest = (Parts){parts.count, echelon};
    }
    return largest.echelon;
}

static Structure read_structure(const Rules *rules)
{
    Structure structure = {0};
    g_autoptr(GPtrArray) forces = list_forces(rules, false);
    const char *below = NULL;
    for (guint i = 0; i < forces->len && !below; i++) {
        if (is_lance(echelon_of(forces->pdata[i])))
            below = add_lance(&structure, rules, forces, forces->pdata[i]);
    }
    for (int tier = 1; below && structure.count > 0 && tier < 3; tier++)
        below = add_tier(&structure, rules, forces, below, tier);
    return structure;
}

static Structure usual_structure(bool clan)
{
    Structure structure = {0};
    if (clan) {
        add_echelon(&structure, _("Star"), 0, 5);
        add_echelon(&structure, _("Binary"), 1, 2);
        add_echelon(&structure, _("Trinary"), 1, 3);
        add_echelon(&structure, _("Cluster"), 2, 5);
    } else {
        add_echelon(&structure, _("Lance"), 0, 4);
        add_echelon(&structure, _("Company"), 1, 3);
        add_echelon(&structure, _("Battalion"), 2, 3);
    }
    return structure;
}

Structure structure_of_squadrons(int size)
{
    Structure structure = {.aerospace = true};
    add_echelon(&structure, _("Squadron"), 0, size);
    add_echelon(&structure, _("Wing"), 1, 3);
    return structure;
}

Structure structure_of(MusterLibrary *library, const MusterFaction *faction, MusterFamily family, int year,
                       bool clan)
{
    Rules rules = {.unit_type = unit_type_of(family), .year = year};
    if (faction)
        gather_rulesets(&rules, muster_library_availability(library), faction);
    Structure structure = read_structure(&rules);
    if (structure.count == 0)
        structure = usual_structure(clan);
    structure.aerospace = family_is_aerospace(family);
    return structure;
}
