#include "config.h"

#include "filter-private.h"

#include <math.h>
#include <muster/faction-counts.h>

struct MusterFactionCounter {
    MusterLibrary *library;
    GArray *facets;
    GPtrArray *entries;           /* that meet every term but those about a faction */
    const MusterFaction *faction; /* whose ratings are counted; NULL if factions are */
    const char *rating;           /* which carries over to a faction that has it; or NULL */
    int stated_year;
    double least, most; /* availability */
};

MusterFactionCounter *muster_faction_counter_new(MusterFilter *filter, const MusterField *field)
{
    const Fielding *now = &filter->fielding;
    const MusterFilterTerm *level = muster_filter_find_term(filter, filter_fields[FIELD_AVAILABILITY].key);
    MusterFactionCounter *counter = g_new(MusterFactionCounter, 1);
    *counter = (MusterFactionCounter){
        .library = muster_library_ref(filter->library),
        .facets = faction_facets(filter, field_id(field)),
        .entries = filter_find_entries(filter, FIELD_BIT(FIELD_FACTION) | FIELD_BIT(FIELD_AVAILABILITY)),
        .faction = field_id(field) == FIELD_RATING ? now->faction : NULL,
        .rating =
            now->faction && now->rating != MUSTER_ANY_RATING ? now->faction->ratings[now->rating] : NULL,
        .stated_year = now->stated_year,
        .least = level ? level->least : -INFINITY,
        .most = level ? level->most : INFINITY,
    };
    return counter;
}

void muster_faction_counter_free(MusterFactionCounter *counter)
{
    g_ptr_array_unref(counter->entries);
    g_array_unref(counter->facets);
    muster_library_unref(counter->library);
    g_free(counter);
}

static guint count_fielded(const MusterFactionCounter *counter, const char *choice, int newest_year)
{
    MusterAvailability *availability = muster_library_availability(counter->library);
    const MusterFaction *faction =
        counter->faction ? counter->faction : muster_availability_find_faction(availability, choice, NULL);
    const char *rating_name = counter->faction ? choice : counter->rating;
    int rating = MUSTER_ANY_RATING;
    if (rating_name && !muster_faction_find_rating(faction, rating_name, &rating, NULL))
        rating = MUSTER_ANY_RATING;
    int year = counter->stated_year ? counter->stated_year : faction_last_year(faction, newest_year);
    g_autoptr(MusterWeights) weights = muster_weights_new(availability, faction, year, rating);
    guint count = 0;
    for (guint i = 0; i < counter->entries->len; i++) {
        double level = fielded_level(weights, counter->entries->pdata[i]);
        count += level >= counter->least && level <= counter->most;
    }
    return count;
}

GArray *muster_faction_counter_run(const MusterFactionCounter *counter, GCancellable *cancellable)
{
    g_autoptr(GArray) facets = g_array_copy(counter->facets);
    int newest_year = newest_design_year(counter->library);
    for (guint i = 0; i < facets->len; i++) {
        MusterFacet *facet = &g_array_index(facets, MusterFacet, i);
        if (g_cancellable_is_cancelled(cancellable))
            return NULL;
        facet->count = count_fielded(counter, facet->value, newest_year);
    }
    return g_steal_pointer(&facets);
}

GArray *muster_filter_count_facets(MusterFilter *filter, const MusterField *field)
{
    if (!field->has_choices)
        return muster_filter_facets(filter, field);
    MusterFactionCounter *counter = muster_faction_counter_new(filter, field);
    GArray *facets = muster_faction_counter_run(counter, NULL);
    muster_faction_counter_free(counter);
    return facets;
}
