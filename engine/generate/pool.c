#include "config.h"

#include "pool.h"

#include "engine/availability/tables.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>

#define MOST_CREWS ((2 * MUSTER_MOST_SKILL_SPREAD + 1) * (2 * MUSTER_MOST_SKILL_SPREAD + 1))

typedef struct {
    int gunnery, piloting;
    double weight;
} Crew;

/* The tests that a design must pass, in order. */
typedef enum {
    BY_SCORE,
    BY_YEAR,
    BY_FACTION,
    BY_EVENT,
    BY_FORMATION,
    PASSED
} Hurdle;

/* A bit for each of the formation's requirements that ENTRY counts for, if it can serve at all. */
static guint requirements_met(const MusterFormation *formation, const MusterEntry *entry)
{
    MusterMember member = formation ? muster_formation_member(formation, entry) : (MusterMember){0};
    return member.eligible ? member.meets : 0;
}

/* Adds the other MATCHES that meet a requirement that none of DESIGNS does, as transports do among fighters.
 */
static void add_needed_types(GPtrArray *designs, const GPtrArray *matches, const MusterFormation *formation)
{
    guint met = 0;
    for (guint i = 0; i < designs->len; i++)
        met |= requirements_met(formation, designs->pdata[i]);
    for (guint i = 0; met && i < matches->len; i++) {
        if (requirements_met(formation, matches->pdata[i]) & ~met)
            g_ptr_array_add(designs, matches->pdata[i]);
    }
}

GPtrArray *muster_generate_list_designs(MusterFilter *filter, const MusterFormation *formation)
{
    g_autoptr(GPtrArray) matches = muster_filter_run(filter, 0);
    MusterFamily usual =
        formation && muster_formation_info(formation)->aerospace ? MUSTER_FAMILY_FIGHTER : MUSTER_FAMILY_MEK;
    bool any_type = muster_filter_find_term(filter, "type") != NULL;
    GPtrArray *designs = g_ptr_array_sized_new(matches->len);
    for (guint i = 0; i < matches->len; i++) {
        if (any_type || ((const MusterEntry *)matches->pdata[i])->family == usual)
            g_ptr_array_add(designs, matches->pdata[i]);
    }
    if (!any_type && usual == MUSTER_FAMILY_FIGHTER)
        add_needed_types(designs, matches, formation);
    return designs;
}

/* The skills asked for are the likeliest, and each step away is less so. */
static int list_crews(const MusterGenerateRequest *request, Crew crews[MOST_CREWS])
{
    int count = 0, reach = request->skill_spread + 1;
    for (int gunnery = 0; gunnery <= MUSTER_MAX_SKILL; gunnery++) {
        for (int piloting = 0; piloting <= MUSTER_MAX_SKILL; piloting++) {
            int aim = reach - ABS(gunnery - request->gunnery),
                drive = reach - ABS(piloting - request->piloting);
            if (aim > 0 && drive > 0 &&
                (request->max_skill_gap < 0 || ABS(gunnery - piloting) <= request->max_skill_gap) &&
                muster_event_allows_skills(request->event, NULL, gunnery, piloting))
                crews[count++] = (Crew){gunnery, piloting, aim * drive};
        }
    }
    return count;
}

static Hurdle first_hurdle(const MusterEntry *entry, const MusterGenerateRequest *request,
                           const MusterWeights *weights, MusterEdition edition)
{
    if (entry->unknown || entry->shadowed || entry->bv[edition] <= 0)
        return BY_SCORE;
    if (request->year && entry->year > request->year)
        return BY_YEAR;
    if (weights ? muster_weights_of(weights, entry) <= 0
                : request->faction && entry->clan != request->faction->clan)
        return BY_FACTION;
    if (!muster_event_may_allow_entry(request->event, entry))
        return BY_EVENT;
    if (!request->formation)
        return PASSED;
    MusterMember member = muster_formation_member(request->formation, entry);
    return member.eligible || member.ideal ? PASSED : BY_FORMATION;
}

static gboolean refuse_empty(Hurdle furthest, const MusterGenerateRequest *request, GError **error)
{
    switch (furthest) {
    case BY_YEAR:
        return generate_refuse(error, _("None of these designs exists by %d. Choose a later year."),
                               request->year);
    case BY_FACTION:
        return generate_refuse(
            error, _("%s fields none of these designs in %d. Change the faction, year, rating or filters."),
            muster_faction_name_in(request->faction, request->year), request->year);
    case BY_EVENT:
        return generate_refuse(
            error, "%s", _("The event’s rules allow none of these designs. Change the types or filters."));
    case BY_FORMATION:
        return generate_refuse(error,
                               _("None of these designs can serve in the %s formation. Change the formation, "
                                 "types or filters."),
                               muster_formation_label(request->formation));
    default:
        return generate_refuse(error, "%s", _("No design matches. Loosen the types or filters."));
    }
}

static bool is_last_resort(const MusterEntry *entry, const MusterWeights *weights)
{
    return weights ? weights_is_noncombatant(weights, entry)
                   : entry->industrial || (entry->rules_level == MUSTER_LEVEL_UNOFFICIAL && !entry->custom);
}

int pool_find_chassis(const Pool *pool, const char *chassis)
{
    g_autofree char *key = muster_event_dup_chassis_key(chassis);
    return GPOINTER_TO_INT(g_hash_table_lookup(pool->chassis, key)) - 1;
}

static void add_candidate(Pool *pool, const MusterFormation *formation, const MusterEntry *entry,
                          const MusterWeights *weights)
{
    Candidate candidate = {entry, weights ? muster_weights_of(weights, entry) : 0,
                           pool_find_chassis(pool, entry->chassis)};
    if (formation) {
        candidate.member = muster_formation_member(formation, entry);
        candidate.may_repeat =
            candidate.member.groupable && muster_event_get(pool->event, MUSTER_EVENT_ONE_PER_CHASSIS) != 1;
    }
    if (candidate.chassis < 0) {
        candidate.chassis = pool_chassis_count(pool);
        g_hash_table_insert(pool->chassis, muster_event_dup_chassis_key(entry->chassis),
                            GINT_TO_POINTER(candidate.chassis + 1));
    }
    g_array_append_val(pool->candidates, candidate);
}

/* Without tables, each chassis has the same weight to share among its models. */
static void share_weights_by_chassis(Pool *pool)
{
    g_autofree int *models = g_new0(int, pool_chassis_count(pool) + 1);
    for (guint i = 0; i < pool->candidates->len; i++)
        models[g_array_index(pool->candidates, Candidate, i).chassis]++;
    for (guint i = 0; i < pool->candidates->len; i++) {
        Candidate *candidate = &g_array_index(pool->candidates, Candidate, i);
        candidate->weight = 1.0 / models[candidate->chassis];
    }
}

/* A bit for each requirement that the candidates cannot be relied on for: too few meet it to fill a lance. */
static guint scarce_requirements(const Pool *pool, const MusterFormation *formation)
{
    guint scarce = 0;
    for (int i = 0; formation && i < muster_formation_info(formation)->requirement_count; i++) {
        int meeting = 0;
        for (guint j = 0; j < pool->candidates->len; j++)
            meeting += (g_array_index(pool->candidates, Candidate, j).member.meets >> i & 1) != 0;
        scarce |= (guint)(meeting < muster_formation_info(formation)->usual_size) << i;
    }
    return scarce;
}

static gboolean add_candidates(Pool *pool, const MusterGenerateRequest *request, const MusterWeights *weights,
                               MusterEdition edition, GError **error)
{
    Hurdle furthest = BY_SCORE;
    g_autoptr(GPtrArray) reserves = g_ptr_array_new();
    for (guint i = 0; i < request->designs->len; i++) {
        const MusterEntry *entry = request->designs->pdata[i];
        Hurdle hurdle = first_hurdle(entry, request, weights, edition);
        furthest = MAX(furthest, hurdle);
        if (hurdle == PASSED && is_last_resort(entry, weights))
            g_ptr_array_add(reserves, (gpointer)entry);
        else if (hurdle == PASSED)
            add_candidate(pool, request->formation, entry, weights);
    }
    guint scarce = scarce_requirements(pool, request->formation);
    bool nothing_else = pool->candidates->len == 0;
    for (guint i = 0; i < reserves->len; i++) {
        if (nothing_else || (requirements_met(request->formation, reserves->pdata[i]) & scarce))
            add_candidate(pool, request->formation, reserves->pdata[i], weights);
    }
    if (!weights)
        share_weights_by_chassis(pool);
    return furthest == PASSED || refuse_empty(furthest, request, error);
}

/* Equal values keep their order, so a seed falls the same way everywhere. */
static int compare_options(gconstpointer a, gconstpointer b)
{
    return ((const Option *)a)->value - ((const Option *)b)->value;
}

static void add_options(Pool *pool, const Crew *crews, int crew_count, MusterEdition edition)
{
    for (guint i = 0; i < pool->candidates->len; i++) {
        Candidate *candidate = &g_array_index(pool->candidates, Candidate, i);
        for (const Crew *crew = crews; crew < crews + crew_count; crew++) {
            Option option = {
                candidate,
                muster_entry_value_with_skills(candidate->entry, edition, crew->gunnery, crew->piloting),
                (guint8)crew->gunnery, (guint8)crew->piloting, candidate->weight * crew->weight};
            g_array_append_val(pool->options, option);
        }
    }
    g_array_sort(pool->options, compare_options);
}

static void summarise(Pool *pool)
{
    double by_family[MUSTER_FAMILY_COUNT] = {0}, clan = 0, sum = 0, squares = 0, total = 0;
    pool->weight_below = g_new0(double, pool->options->len + 1);
    for (int i = 0; i < (int)pool->options->len; i++) {
        const Option *option = pool_option(pool, i);
        const MusterEntry *entry = option->candidate->entry;
        pool->weight_below[i + 1] = total += option->weight;
        sum += option->weight * option->value;
        squares += option->weight * option->value * option->value;
        clan += entry->clan ? option->weight : 0;
        if ((by_family[entry->family] += option->weight) > by_family[pool->family])
            pool->family = entry->family;
    }
    pool->mean = sum / total;
    pool->variance = MAX(squares / total - pool->mean * pool->mean, 1);
    pool->clan = clan > total / 2;
}

/* NULL if there is no faction, or no table to weigh by. */
static MusterWeights *weigh(MusterProposal *proposal, const MusterGenerateRequest *request)
{
    MusterAvailability *availability = muster_library_availability(proposal->library);
    if (request->faction ? !availability_covers(availability, request->year)
                         : !muster_availability_has_tables(availability)) {
        proposal_note(
            proposal, "%s",
            _("This install has no availability tables, so designs were chosen by year and tech base."));
        return NULL;
    }
    return request->faction
               ? muster_weights_new(availability, request->faction, request->year, request->rating)
               : NULL;
}

Pool *pool_new(MusterProposal *proposal, const MusterGenerateRequest *request, GError **error)
{
    Crew crews[MOST_CREWS];
    int crew_count = list_crews(request, crews);
    if (crew_count == 0) {
        generate_refuse(error,
                        request->event
                            ? _("No crew near %d/%d is within the largest gap and the event’s rules. "
                                "Change the skills or widen their spread.")
                            : _("No crew near %d/%d is within the largest gap. Change the skills, or "
                                "widen their spread or the gap."),
                        request->gunnery, request->piloting);
        return NULL;
    }
    g_autoptr(MusterWeights) weights = weigh(proposal, request);
    g_autoptr(Pool) pool = g_new(Pool, 1);
    *pool = (Pool){
        .library = proposal->library,
        .event = request->event,
        .candidates = g_array_new(FALSE, FALSE, sizeof(Candidate)),
        .options = g_array_new(FALSE, FALSE, sizeof(Option)),
        .chassis = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    if (!add_candidates(pool, request, weights, proposal->edition, error))
        return NULL;
    add_options(pool, crews, crew_count, proposal->edition);
    summarise(pool);
    return g_steal_pointer(&pool);
}

void pool_free(Pool *pool)
{
    g_hash_table_unref(pool->chassis);
    g_free(pool->weight_below);
    g_array_unref(pool->options);
    g_array_unref(pool->candidates);
    g_free(pool);
}

static int count_below(const Pool *pool, gint64 value)
{
    int low = 0, high = (int)pool->options->len;
    while (low < high) {
        int middle = (low + high) / 2;
        if (pool_option(pool, middle)->value < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Window pool_window(const Pool *pool, gint64 least, gint64 most)
{
    int first = count_below(pool, least), end = count_below(pool, most + 1);
    return (Window){first, MAX(first, end)};
}

double pool_weight(const Pool *pool, Window window)
{
    return pool->weight_below[window.end] - pool->weight_below[window.first];
}

const Option *pool_draw(const Pool *pool, Window window, MusterDice *dice)
{
    double mark = pool->weight_below[window.first] + dice_fraction(dice) * pool_weight(pool, window);
    int low = window.first, high = window.end - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (pool->weight_below[middle + 1] <= mark)
            low = middle + 1;
        else
            high = middle;
    }
    return pool_option(pool, low);
}

bool pool_allows(const Pool *pool, Candidate *candidate)
{
    if (candidate->verdict == UNTRIED && pool->event) {
        const MusterDesign *design = muster_library_load(pool->library, candidate->entry, NULL);
        candidate->verdict = design && muster_event_allows_design(pool->event, design) ? ALLOWED : BARRED;
    }
    return candidate->verdict != BARRED;
}
