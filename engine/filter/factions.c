/* The faction and rating settings, and the weights that they come to. */
#include "config.h"

#include "engine/availability/tables.h"
#include "engine/base/error.h"
#include "filter-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

gboolean faction_read(MusterLibrary *library, Settings *settings, const char *typed, Word *word,
                      GError **error)
{
    settings->faction = muster_availability_find_faction(muster_library_availability(library), typed, error);
    if (settings->faction)
        *word = (Word){settings->faction->key, settings->faction->name};
    return settings->faction != NULL;
}

gboolean rating_read(Settings *settings, const char *typed, Word *word, GError **error)
{
    if (!settings->faction)
        return error_refuse(error, MUSTER_ERROR_INVALID, "%s", _("a rating needs a faction"));
    if (!muster_faction_find_rating(settings->faction, typed, &settings->rating, error))
        return FALSE;
    word->value = word->label = settings->faction->ratings[settings->rating];
    return TRUE;
}

/* The year that a term sets as the latest, or 0. */
static int stated_year(const MusterFilter *filter)
{
    const MusterFilterTerm *term = muster_filter_find_term(filter, filter_fields[FIELD_YEAR].key);
    return term && isfinite(term->most) ? (int)CLAMP(term->most, 1, LAST_YEAR) : 0;
}

int newest_design_year(MusterLibrary *library)
{
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    int year = 1;
    for (guint i = 0; i < entries->len; i++)
        year = MAX(year, MIN(((const MusterEntry *)entries->pdata[i])->year, LAST_YEAR));
    return year;
}

int faction_last_year(const MusterFaction *faction, int latest)
{
    int year = latest;
    while (year > 1 && !muster_faction_is_active(faction, year))
        year--;
    return year;
}

void filter_update_fielding(MusterFilter *filter)
{
    Fielding *now = &filter->fielding;
    Fielding wanted = {filter->settings.faction, filter->settings.rating, stated_year(filter)};
    if (wanted.faction == now->faction && wanted.rating == now->rating &&
        wanted.stated_year == now->stated_year)
        return;
    wanted.year = wanted.stated_year || !wanted.faction
                      ? wanted.stated_year
                      : faction_last_year(wanted.faction, newest_design_year(filter->library));
    g_clear_pointer(&now->weights, muster_weights_free);
    *now = wanted;
}

const MusterWeights *filter_weights(MusterFilter *filter)
{
    Fielding *now = &filter->fielding;
    if (now->faction && !now->weights)
        now->weights = muster_weights_new(muster_library_availability(filter->library), now->faction,
                                          now->year, now->rating);
    return now->weights;
}

double fielded_level(const MusterWeights *weights, const MusterEntry *entry)
{
    return weights && muster_weights_of(weights, entry) > 0 ? muster_weights_level(weights, entry) : NAN;
}

int muster_filter_year(const MusterFilter *filter)
{
    return filter->fielding.year;
}

const MusterFaction *muster_filter_faction(const MusterFilter *filter)
{
    return filter->fielding.faction;
}

char *muster_filter_dup_warning(const MusterFilter *filter)
{
    const MusterFaction *faction = filter->fielding.faction;
    if (!faction || muster_faction_is_active(faction, filter->fielding.year))
        return NULL;
    g_autofree char *years = muster_faction_dup_years(faction);
    return g_strdup_printf(_("%s does not exist in %d; its years are %s"), faction->name,
                           filter->fielding.year, years);
}

static void add_facet(GArray *facets, const char *value, const char *label, const char *alias,
                      gboolean chosen)
{
    g_array_append_vals(facets, &(MusterFacet){value, label, MUSTER_UNCOUNTED, chosen, alias}, 1);
}

/* Great powers come first, then lesser ones, then single commands. */
static int standing_of(const MusterFaction *faction)
{
    return strchr(faction->key, '.') ? 2 : faction->minor;
}

GArray *faction_facets(const MusterFilter *filter, FieldId field)
{
    GArray *facets = g_array_new(FALSE, FALSE, sizeof(MusterFacet));
    const Fielding *now = &filter->fielding;
    if (field == FIELD_RATING) {
        for (int i = 0; now->faction && now->faction->ratings[i]; i++)
            add_facet(facets, now->faction->ratings[i], now->faction->ratings[i], NULL, i == now->rating);
        return facets;
    }
    const GPtrArray *factions = muster_availability_factions(muster_library_availability(filter->library));
    for (int standing = 0; standing <= 2; standing++) {
        for (guint i = 0; i < factions->len; i++) {
            const MusterFaction *faction = factions->pdata[i];
            gboolean exists = !now->stated_year || muster_faction_is_active(faction, now->stated_year);
            if (standing_of(faction) == standing && (exists || faction == now->faction))
                add_facet(facets, faction->key, muster_faction_name_in(faction, now->stated_year),
                          faction->name, faction == now->faction);
        }
    }
    return facets;
}
