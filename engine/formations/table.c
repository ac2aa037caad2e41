#include "config.h"

#include "formation-private.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>

#define LANCE_SIZE 4
#define SQUADRON_SIZE 6

/* clang-format off */
#define ANYONE NULL
#define NO_IDEAL NULL

#define ANY_DESIGN {TEST_NOTHING}
#define WEIGHT(least, most) {TEST_WEIGHT, MUSTER_WEIGHT_##least, MUSTER_WEIGHT_##most}
#define ARMOR(points) {TEST_ARMOR, (points)}
#define WALK(speed) {TEST_WALK, (speed)}
#define WALK_OR_JUMP(walk, jump) {TEST_WALK_OR_JUMP, (walk), (jump)}
#define WALK_AT_MOST(speed) {TEST_WALK_AT_MOST, (speed)}
#define JUMPS_OR_TROOPS {TEST_JUMPS_OR_TROOPS}
#define DAMAGE(points, range) {TEST_DAMAGE, (points), (range)}
#define DAMAGE_AT_MOST(points, range) {TEST_DAMAGE_AT_MOST, (points), (range)}
#define ONE_WEAPON(points, range) {TEST_ONE_WEAPON, (points), (range)}
#define ROLE(roles) {TEST_ROLE, (roles)}
#define CARRIES(gear) {TEST_GEAR, (gear)}

#define TYPES(set) {QUOTA_EVERY, 0, {TEST_TYPE, (set)}}
#define EVERY(...) {QUOTA_EVERY, 0, __VA_ARGS__}
#define COUNT(units, ...) {QUOTA_COUNT, (units), __VA_ARGS__}
#define OR_COUNT(units, ...) {QUOTA_COUNT, (units), __VA_ARGS__, .alternative = true}
#define PERCENT(share, ...) {QUOTA_PERCENT, (share), __VA_ARGS__}
#define ALL_BUT(units, ...) {QUOTA_ALL_BUT, (units), __VA_ARGS__}
#define PAIRS(pairs, set, like, ...) {QUOTA_PAIRS, (pairs), __VA_ARGS__, .among = (set), .likeness = (like)}
#define ALL_ALIKE(set, like) {QUOTA_ALL_ALIKE, .among = (set), .likeness = (like)}

#define RULE_COUNT(...) (sizeof((Rule[]){__VA_ARGS__}) / sizeof(Rule))
#define LANCE(key, name, category, faction, ideal, ...) \
    {{(key), (name), (category), (faction), (ideal), false, LANCE_SIZE, RULE_COUNT(__VA_ARGS__)}, {__VA_ARGS__}},
#define SQUADRON(key, name, ...) \
    {{(key), (name), (name), NULL, NULL, true, SQUADRON_SIZE, RULE_COUNT(__VA_ARGS__)}, {__VA_ARGS__}},
/* clang-format on */

static const MusterFormation formations[] = {
#include "data/formations/formations.def"
};

int muster_formation_count(void)
{
    return G_N_ELEMENTS(formations);
}

const MusterFormation *muster_formation_get(int position)
{
    return position >= 0 && position < muster_formation_count() ? &formations[position] : NULL;
}

const MusterFormationInfo *muster_formation_info(const MusterFormation *formation)
{
    return &formation->info;
}

const char *muster_formation_label(const MusterFormation *formation)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "formation", formation->info.name);
}

/* Its letters in lower case, without a closing "lance" or "star". */
static char *dup_bare_name(const char *name)
{
    static const char *const suffixes[] = {"lance", "star"};
    GString *bare = g_string_new(NULL);

    for (const char *letter = name; *letter; letter++) {
        if (g_ascii_isalnum(*letter))
            g_string_append_c(bare, g_ascii_tolower(*letter));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        if (g_str_has_suffix(bare->str, suffixes[i]))
            g_string_truncate(bare, bare->len - strlen(suffixes[i]));
    }
    return g_string_free(bare, FALSE);
}

const MusterFormation *muster_formation_find(const char *name, GError **error)
{
    g_autofree char *wanted = dup_bare_name(name);
    g_autoptr(GString) keys = g_string_new(NULL);

    for (int i = 0; i < muster_formation_count(); i++) {
        g_autofree char *key = dup_bare_name(formations[i].info.key);
        g_autofree char *full = dup_bare_name(formations[i].info.name);
        if (g_str_equal(wanted, key) || g_str_equal(wanted, full) ||
            g_str_equal(name, muster_formation_label(&formations[i])))
            return &formations[i];
        g_string_append_printf(keys, "%s%s", i ? ", " : "", formations[i].info.key);
    }
    g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                _("There is no formation “%s”. The formations are: %s"), name, keys->str);
    return NULL;
}
