#include "config.h"

#include "availability-private.h"
#include "tables.h"

#include "engine/base/spelling.h"

#include <glib/gi18n-lib.h>

/* Bounds the work of looking a design up through a faction's ancestors. */
#define LARGEST_LINEAGE 64

static const char *const no_ratings[] = {NULL};

Faction *faction_add(MusterAvailability *self, const char *key)
{
    Faction *faction = g_new0(Faction, 1);
    faction->faction.key = availability_intern(self, key);
    faction->years = g_array_new(FALSE, FALSE, sizeof(YearSpan));
    faction->renamings = g_array_new(FALSE, FALSE, sizeof(Renaming));
    faction->parents = g_ptr_array_new();
    g_hash_table_insert(self->by_key, (gpointer)faction->faction.key, faction);
    return faction;
}

void faction_free(Faction *faction)
{
    g_ptr_array_unref(faction->parents);
    g_strfreev(faction->parent_keys);
    g_strfreev(faction->own_ratings);
    g_array_unref(faction->renamings);
    g_array_unref(faction->years);
    g_free(faction);
}

/* A faction with fewer than two ratings of its own is placed on the scale of a parent. */
static void settle_ratings(Faction *faction)
{
    const char *const *own = faction->own_ratings ? (const char *const *)faction->own_ratings : no_ratings;
    faction->scale = own;
    for (guint i = 0; i < faction->parents->len && !(faction->scale[0] && faction->scale[1]); i++) {
        const Faction *parent = faction->parents->pdata[i];
        if (!own[0] || g_strv_contains(parent->scale, own[0]))
            faction->scale = parent->scale;
    }
    faction->faction.ratings = own[0] ? own : faction->scale;
}

static void link_faction(MusterAvailability *self, Faction *faction, int depth)
{
    if (faction->lineage_size > 0)
        return;
    faction->lineage_size = 1;
    faction->linking = true;
    for (char **key = faction->parent_keys; key && *key; key++) {
        Faction *parent = g_hash_table_lookup(self->by_key, *key);
        /* The tables may rate a parent that has no entry of its own. */
        if (!parent)
            parent = faction_add(self, *key);
        if (depth < LARGEST_LINEAGE)
            link_faction(self, parent, depth + 1);
        if (parent->linking || !parent->lineage_size ||
            faction->lineage_size + parent->lineage_size > LARGEST_LINEAGE) {
            availability_report(self, faction->faction.key,
                                _("its parent %s is left out, as that line of factions loops or is too long"),
                                *key);
            continue;
        }
        faction->lineage_size += parent->lineage_size;
        g_ptr_array_add(faction->parents, parent);
    }
    faction->linking = false;
    settle_ratings(faction);
}

static int compare_factions(gconstpointer a, gconstpointer b)
{
    const MusterFaction *first = *(const MusterFaction *const *)a, *second = *(const MusterFaction *const *)b;
    int order = g_ascii_strcasecmp(first->name, second->name);
    return order ? order : strcmp(first->key, second->key);
}

void factions_link(MusterAvailability *self)
{
    GHashTableIter iter;
    gpointer faction;
    self->factions = g_ptr_array_new();
    g_hash_table_iter_init(&iter, self->by_key);
    while (g_hash_table_iter_next(&iter, NULL, &faction))
        g_ptr_array_add(self->factions, faction);
    g_ptr_array_sort(self->factions, compare_factions);
    for (guint i = 0; i < self->factions->len; i++)
        link_faction(self, self->factions->pdata[i], 0);
}

const MusterFaction *faction_first_parent(const MusterFaction *faction)
{
    const GPtrArray *parents = ((const Faction *)faction)->parents;
    return parents->len > 0 ? parents->pdata[0] : NULL;
}

static bool has_key(const Faction *faction, const char *text)
{
    return g_str_equal(faction->faction.key, text);
}

static bool has_key_in_any_case(const Faction *faction, const char *text)
{
    return g_ascii_strcasecmp(faction->faction.key, text) == 0;
}

static bool has_name(const Faction *faction, const char *text)
{
    return g_ascii_strcasecmp(faction->faction.name, text) == 0;
}

static bool has_later_name(const Faction *faction, const char *text)
{
    for (guint i = 0; i < faction->renamings->len; i++) {
        if (g_ascii_strcasecmp(g_array_index(faction->renamings, Renaming, i).name, text) == 0)
            return true;
    }
    return false;
}

/* NULL unless there is just one. Commands are left out, as their names repeat their faction's. */
static const MusterFaction *find_contracted(const GPtrArray *factions, const char *typed)
{
    const MusterFaction *found = NULL;
    for (guint i = 0; i < factions->len; i++) {
        const MusterFaction *faction = factions->pdata[i];
        if (strchr(faction->key, '.') || !spelling_contracts(typed, faction->name))
            continue;
        if (found)
            return NULL;
        found = faction;
    }
    return found;
}

const MusterFaction *muster_availability_find_faction(MusterAvailability *availability, const char *text,
                                                      GError **error)
{
    static bool (*const tests[])(const Faction *, const char *) = {has_key, has_key_in_any_case, has_name,
                                                                   has_later_name};
    const GPtrArray *factions = muster_availability_factions(availability);
    g_autofree char *typed = g_strstrip(g_utf8_make_valid(text, -1));
    for (gsize test = 0; test < G_N_ELEMENTS(tests); test++) {
        for (guint i = 0; i < factions->len; i++) {
            if (tests[test](factions->pdata[i], typed))
                return factions->pdata[i];
        }
    }

    const MusterFaction *contracted = find_contracted(factions, typed);
    if (contracted)
        return contracted;

    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < factions->len; i++)
        g_ptr_array_add(names, (gpointer)((const MusterFaction *)factions->pdata[i])->name);
    g_autofree char *complaint = g_strdup_printf(
        factions->len ? _("there is no faction “%s”")
                      : _("there is no faction “%s”, as this install has no availability tables"),
        typed);
    spelling_refuse(error, complaint, typed, names);
    return NULL;
}

const char *muster_faction_name_in(const MusterFaction *faction, int year)
{
    const GArray *renamings = ((const Faction *)faction)->renamings;
    Renaming latest = {0, faction->name};
    for (guint i = 0; i < renamings->len; i++) {
        Renaming renaming = g_array_index(renamings, Renaming, i);
        if (renaming.year <= year && renaming.year >= latest.year)
            latest = renaming;
    }
    return latest.name;
}

bool muster_faction_is_active(const MusterFaction *faction, int year)
{
    const GArray *years = ((const Faction *)faction)->years;
    for (guint i = 0; i < years->len; i++) {
        YearSpan span = g_array_index(years, YearSpan, i);
        if (span.first <= year && year <= span.last)
            return true;
    }
    return years->len == 0;
}

char *muster_faction_dup_years(const MusterFaction *faction)
{
    const GArray *years = ((const Faction *)faction)->years;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < years->len; i++) {
        YearSpan span = g_array_index(years, YearSpan, i);
        if (span.first == 0 && span.last == LAST_YEAR)
            continue;
        if (text->len > 0)
            g_string_append(text, ", ");
        if (span.first > 0)
            g_string_append_printf(text, "%d", span.first);
        if (span.first != span.last)
            g_string_append(text, "–");
        if (span.first != span.last && span.last < LAST_YEAR)
            g_string_append_printf(text, "%d", span.last);
    }
    return g_string_free(text, FALSE);
}

gboolean muster_faction_find_rating(const MusterFaction *faction, const char *name, int *rating,
                                    GError **error)
{
    g_autoptr(GPtrArray) choices = g_ptr_array_new();
    g_autofree char *typed = g_strstrip(g_utf8_make_valid(name, -1));
    for (int i = 0; faction->ratings[i]; i++) {
        if (g_ascii_strcasecmp(faction->ratings[i], typed) == 0) {
            *rating = i;
            return TRUE;
        }
        g_ptr_array_add(choices, (gpointer)faction->ratings[i]);
    }
    g_autofree char *complaint = g_strdup_printf(_("%s has no equipment rating “%s”"), faction->name, typed);
    spelling_refuse(error, complaint, typed, choices);
    return FALSE;
}
