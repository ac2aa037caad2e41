/* From a request to a proposal: how many units, which, and what to say when there is no answer. */
#include "config.h"

#include "search.h"
#include "structure.h"

#include "engine/base/text.h"
#include "engine/library/index/entry.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <muster/error.h>
#include <muster/wear.h>

#define EVERY_UNLOCKED (-1)
#define CAP_SLACK_DIVISOR 50
#define MOST_COUNTS_TRIED 6
/* Force bonuses show only when the force is written, and may then take it out of the band. */
#define MOST_APPRAISALS 12
/* How much likelier a count is for making whole lances. */
#define WHOLE_LANCE_ODDS 8.0

enum {
    STREAM_UNITS,
    STREAM_NAMES,
    STREAM_COUNT
};

typedef struct {
    MusterGenerateRequest request; /* with the event's limits taken in */
    MusterProposal *start;         /* a member that is to be replaced is vacant in it */
    int rerolled;                  /* a position, or EVERY_UNLOCKED */
    Pool *pool;
    Structure structure;       /* for the commonest type */
    Structure other_structure; /* for aerospace units if that is a ground type, else for ground units */
    MusterDice dice;
    int *taken; /* by chassis, or NULL if they may repeat */
    int kept, kept_value;
    SearchOutcome nearest;
} Roll;

/* The least and the most that each number of new units can be worth. */
typedef struct {
    int most_units;
    gint64 cheapest[MUSTER_MOST_GENERATED + 1], dearest[MUSTER_MOST_GENERATED + 1];
} Reach;

MusterGenerateRequest muster_generate_request_default(void)
{
    return (MusterGenerateRequest){
        .max_bv = G_MAXINT,
        .min_units = 1,
        .max_units = MUSTER_MOST_GENERATED,
        .rating = MUSTER_ANY_RATING,
        .gunnery = MUSTER_DEFAULT_GUNNERY,
        .piloting = MUSTER_DEFAULT_PILOTING,
        .max_skill_gap = MUSTER_ANY_SKILL_GAP,
        .seed = muster_wear_pick_seed(),
    };
}

int muster_generate_floor_under(int cap)
{
    return cap - cap / CAP_SLACK_DIVISOR;
}

static bool is_between(int value, int least, int most)
{
    return least <= value && value <= most;
}

static gboolean check_request(const MusterGenerateRequest *request, GError **error)
{
    g_autofree char *fault = NULL;
    if (!is_between(request->min_bv, 0, request->max_bv))
        fault = g_strdup(_("The lowest value must not be above the highest."));
    else if (!is_between(request->min_units, 1, request->max_units) ||
             request->max_units > MUSTER_MOST_GENERATED)
        fault = g_strdup_printf(_("The number of units must run upwards, within 1 to %d."),
                                MUSTER_MOST_GENERATED);
    else if (!is_between(request->gunnery, 0, MUSTER_MAX_SKILL) ||
             !is_between(request->piloting, 0, MUSTER_MAX_SKILL) ||
             !is_between(request->skill_spread, 0, MUSTER_MOST_SKILL_SPREAD))
        fault = g_strdup_printf(_("Skills run from 0 to %d, and their spread from 0 to %d."),
                                MUSTER_MAX_SKILL, MUSTER_MOST_SKILL_SPREAD);
    else if (request->year < 0 || (request->faction && !request->year))
        fault = g_strdup(_("Name the year in which the force is raised."));
    if (fault) {
        g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_INVALID, fault);
        return FALSE;
    }
    if (!request->faction || muster_faction_is_active(request->faction, request->year))
        return TRUE;
    g_autofree char *years = muster_faction_dup_years(request->faction);
    return generate_refuse(error,
                           _("%s does not exist in %d. Choose one of its years (%s) or another faction."),
                           request->faction->name, request->year, years);
}

static gboolean take_in_event(MusterGenerateRequest *request, GError **error)
{
    int cap = muster_event_get(request->event, MUSTER_EVENT_MAX_BV);
    int most_units = muster_event_get(request->event, MUSTER_EVENT_MAX_UNITS);
    if (cap != MUSTER_EVENT_ANY)
        request->max_bv = MIN(request->max_bv, cap);
    if (most_units != MUSTER_EVENT_ANY)
        request->max_units = MIN(request->max_units, most_units);
    request->min_units = MAX(request->min_units, muster_event_get(request->event, MUSTER_EVENT_MIN_UNITS));
    if (muster_event_get(request->event, MUSTER_EVENT_ONE_PER_CHASSIS) == 1)
        request->repeat_chassis = false;

    if (request->min_bv > request->max_bv)
        return generate_refuse(error, _("The event allows at most %'d BV. Lower the value band."), cap);
    return request->min_units <= request->max_units ||
           generate_refuse(error, "%s",
                           _("The event does not allow that many units. Change the number of units."));
}

static bool is_vacant(const Member *member)
{
    return !member->recruit.name;
}

static void vacate(Member *member)
{
    *member = (Member){.recruit = {.pilot = "",
                                   .lance = member->recruit.lance,
                                   .lance_number = member->recruit.lance_number,
                                   .unit = MUSTER_NO_UNIT}};
}

/* Its replacement takes its place in a lance, so must be a ground or aerospace unit as it is. */
static void bar_unfit_replacements(Pool *pool, const Member *member)
{
    const MusterDesign *design = member->recruit.design;
    for (guint i = 0; i < pool->candidates->len; i++) {
        Candidate *candidate = &g_array_index(pool->candidates, Candidate, i);
        if (candidate->entry == member->entry ||
            (design && member->recruit.lance_number != NO_GROUP &&
             family_is_aerospace(candidate->entry->family) != family_is_aerospace(design->family)))
            candidate->verdict = BARRED;
    }
}

static void take_stock(Roll *roll)
{
    roll->taken = roll->request.repeat_chassis ? NULL : g_new0(int, pool_chassis_count(roll->pool));
    for (int i = 0; i < muster_proposal_count(roll->start); i++) {
        Member *member = proposal_member(roll->start, i);
        if (i == roll->rerolled)
            bar_unfit_replacements(roll->pool, member);
        if (roll->rerolled == EVERY_UNLOCKED ? !member->recruit.locked : i == roll->rerolled) {
            vacate(member);
            continue;
        }
        int chassis = pool_find_chassis(roll->pool, member->chassis);
        if (roll->taken && chassis >= 0)
            roll->taken[chassis]++;
        roll->kept++;
        roll->kept_value += member->recruit.bv;
    }
}

/* Fills SUMS from one end of the pool, and returns how many units it could take. */
static int sum_extremes(const Roll *roll, bool dearest, gint64 *sums)
{
    const Pool *pool = roll->pool;
    g_autofree int *taken =
        roll->taken ? g_memdup2(roll->taken, pool_chassis_count(pool) * sizeof(int)) : NULL;
    int count = 0, size = (int)pool->options->len, wanted = roll->request.max_units - roll->kept;
    for (int i = 0; i < size && count < wanted; i++) {
        const Option *option = pool_option(pool, dearest ? size - 1 - i : i);
        while (count < wanted && !(taken && taken[option->candidate->chassis]) &&
               pool_allows(pool, option->candidate)) {
            sums[count + 1] = sums[count] + option->value;
            count++;
            if (taken && !option->candidate->may_repeat)
                taken[option->candidate->chassis]++;
        }
    }
    return count;
}

static gboolean refuse_too_few(const Roll *roll, int available, GError **error)
{
    if (!roll->taken)
        return generate_refuse(error, "%s",
                               _("No other design is allowed. Loosen the filters or the rules."));
    return generate_refuse(
        error,
        g_dngettext(GETTEXT_PACKAGE,
                    "Only %d more chassis is available. Allow repeated chassis, ask for fewer "
                    "units, or loosen the filters.",
                    "Only %d more chassis are available. Allow repeated chassis, ask for fewer "
                    "units, or loosen the filters.",
                    available),
        available);
}

/* Whatever can be ruled out without searching. */
static gboolean check_reach(const Roll *roll, const Reach *reach, GError **error)
{
    const MusterGenerateRequest *request = &roll->request;
    int fewest = MAX(request->min_units - roll->kept, 0);
    if (roll->kept > request->max_units)
        return generate_refuse(
            error, _("More units are locked (%d) than are wanted. Unlock some, or allow more units."),
            roll->kept);
    if (roll->kept_value > request->max_bv)
        return generate_refuse(
            error, _("The locked units alone are worth %'d. Unlock some, or raise the value band."),
            roll->kept_value);
    if (reach->most_units < fewest)
        return refuse_too_few(roll, reach->most_units, error);
    gint64 least = roll->kept_value + reach->cheapest[fewest];
    gint64 most = roll->kept_value + reach->dearest[reach->most_units];
    if (least > request->max_bv)
        return generate_refuse(error,
                               _("The cheapest such force is worth %'d. Raise the value band, or allow fewer "
                                 "units or worse crews."),
                               (int)MIN(least, G_MAXINT));
    if (most >= request->min_bv)
        return TRUE;
    return generate_refuse(
        error,
        roll->kept + reach->most_units < request->max_units
            ? _("The dearest such force is worth %'d. Lower the value band, or allow repeated "
                "chassis or better crews.")
            : _("The dearest such force is worth %'d. Lower the value band, or allow more "
                "units or better crews."),
        (int)most);
}

typedef struct {
    int count;
    double score;
} CountChoice;

static int compare_choices(gconstpointer a, gconstpointer b)
{
    const CountChoice *first = a, *second = b;
    return (first->score < second->score) - (first->score > second->score);
}

static bool suits_formation(const Roll *roll, int count)
{
    int size = roll->structure.echelons[0].size;
    return units_in_last_lance(count, size) >= muster_formation_least_size(roll->request.formation);
}

/* The numbers of new units that might do, in an order drawn by how near that many typical units come to the
 * band. Adding Gumbel noise to logarithms of odds and sorting is such a draw. Caller unrefs. */
static GArray *order_counts(Roll *roll, const Reach *reach)
{
    const MusterGenerateRequest *request = &roll->request;
    double least = request->min_bv - roll->kept_value, most = request->max_bv - roll->kept_value;
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(CountChoice));
    for (int count = MAX(request->min_units - roll->kept, 0); count <= reach->most_units; count++) {
        if ((double)reach->cheapest[count] > most || (double)reach->dearest[count] < least)
            continue;
        double typical = count * roll->pool->mean, miss = typical - CLAMP(typical, least, most);
        CountChoice choice = {count, -log(-log(dice_fraction(&roll->dice)))};
        choice.score -= miss * miss / (2 * MAX(count, 1) * roll->pool->variance);
        if ((roll->kept + count) % roll->structure.echelons[0].size == 0)
            choice.score += log(WHOLE_LANCE_ODDS);
        if (request->formation && !suits_formation(roll, roll->kept + count))
            choice.score = -INFINITY;
        g_array_append_val(choices, choice);
    }
    g_array_sort(choices, compare_choices);
    return choices;
}

static void organise(const Roll *roll, MusterProposal *proposal)
{
    const MusterFaction *faction = roll->request.faction;
    if (roll->rerolled == EVERY_UNLOCKED && muster_proposal_count(proposal) > roll->kept)
        proposal_organise(proposal, &roll->structure, &roll->other_structure,
                          faction ? muster_faction_name_in(faction, roll->request.year) : NULL);
}

/* A proposal with COUNT vacancies, in its lances. Those that stay keep their order. */
static MusterProposal *lay_out(const Roll *roll, int count)
{
    MusterProposal *proposal = muster_proposal_copy(roll->start);
    int size = roll->kept + count;
    for (int i = muster_proposal_count(proposal); i-- > 0 && muster_proposal_count(proposal) > size;) {
        if (is_vacant(proposal_member(proposal, i)))
            g_array_remove_index(proposal->members, i);
    }
    while (muster_proposal_count(proposal) < size) {
        g_array_set_size(proposal->members, proposal->members->len + 1);
        vacate(proposal_member(proposal, muster_proposal_count(proposal) - 1));
    }
    organise(roll, proposal);
    return proposal;
}

static int compare_marching_order(gconstpointer a, gconstpointer b)
{
    const MusterEntry *first = (*(const Option *const *)a)->candidate->entry;
    const MusterEntry *second = (*(const Option *const *)b)->candidate->entry;
    return first->family != second->family ? (int)first->family - (int)second->family
                                           : (first->tons < second->tons) - (first->tons > second->tons);
}

static gboolean enlist(MusterProposal *proposal, Member *member, const Option *option, GError **error)
{
    const MusterEntry *entry = option->candidate->entry;
    g_autofree char *name = text_join_name(entry->chassis, entry->model);
    member->entry = entry;
    member->chassis = entry->chassis;
    member->recruit.name = proposal_keep_text(proposal, name);
    member->recruit.gunnery = option->gunnery;
    member->recruit.piloting = option->piloting;
    member->recruit.scored = true;
    member->recruit.design = muster_library_load(proposal->library, entry, error);
    return member->recruit.design != NULL;
}

/* Like goes with like, heaviest first, unless a formation has decided who goes where. ESTIMATE gets their
 * sum. */
static gboolean enlist_all(MusterProposal *proposal, const Problem *problem, gint64 *estimate, GError **error)
{
    g_autoptr(GPtrArray) options = g_ptr_array_new();
    for (int i = 0; i < problem->place_count; i++) {
        if (problem->places[i].open)
            g_ptr_array_add(options, (gpointer)problem->places[i].option);
    }
    if (!problem->formation)
        g_ptr_array_sort(options, compare_marching_order);
    for (int i = 0, next = 0; i < problem->place_count; i++) {
        if (!problem->places[i].open)
            continue;
        const Option *option = options->pdata[next++];
        *estimate += option->value;
        if (!enlist(proposal, proposal_member(proposal, i), option, error))
            return FALSE;
    }
    return TRUE;
}

/* Fills the vacancies. FALSE with no error if it finds nothing. */
static gboolean fill(Roll *roll, MusterProposal *proposal, GError **error)
{
    const MusterGenerateRequest *request = &roll->request;
    int count = muster_proposal_count(proposal), others = roll->kept_value;
    g_autofree Place *places = g_new0(Place, count + 1);
    for (int i = 0; i < count; i++) {
        const Member *member = proposal_member(proposal, i);
        places[i] = (Place){is_vacant(member), .group = member->recruit.lance_number};
        if (request->formation)
            places[i].member = muster_formation_member_of_design(request->formation, member->recruit.design);
    }
    for (int attempt = 0; attempt < MOST_APPRAISALS; attempt++) {
        Problem problem = {roll->pool,
                           request->formation,
                           places,
                           count,
                           roll->taken,
                           request->min_bv - others,
                           request->max_bv - others};
        SearchOutcome outcome = search_solve(&problem, &roll->dice);
        if (outcome != SEARCH_SOLVED) {
            roll->nearest = MAX(roll->nearest, outcome);
            return FALSE;
        }
        gint64 estimate = 0;
        MusterDice name_dice = muster_dice(request->seed, (roll->rerolled + 1) * STREAM_COUNT + STREAM_NAMES);
        if (!enlist_all(proposal, &problem, &estimate, error))
            return FALSE;
        /* Only now is it known which of them fly. */
        if (!request->formation)
            organise(roll, proposal);
        proposal_name_pilots(proposal, &name_dice);
        if (!proposal_appraise(proposal, error))
            return FALSE;
        if (is_between(proposal->total, request->min_bv, request->max_bv))
            return proposal_network(proposal, request->max_bv, error);
        others = (int)MAX(proposal->total - estimate, 0);
    }
    return FALSE;
}

static void refuse_search(const Roll *roll, GError **error)
{
    const MusterGenerateRequest *request = &roll->request;
    if (roll->nearest == SEARCH_MISSED_FORMATION)
        generate_refuse(
            error,
            roll->taken ? _("No %s formation was found within the band. Allow repeated chassis, or change "
                            "the value band, the number of units, the faction or the types.")
                        : _("No %s formation was found within the band. Change the value band, the number of "
                            "units or the formation, or unlock more units."),
            muster_formation_label(request->formation));
    else
        generate_refuse(
            error,
            _("No force was found that is worth %'d to %'d. Widen the value band, or the spread of "
              "skills."),
            request->min_bv, request->max_bv);
}

static MusterStopReason stop_reason(const Roll *roll, const MusterProposal *proposal)
{
    if (muster_proposal_count(proposal) == roll->kept)
        return MUSTER_STOPPED_ALL_LOCKED;
    if (muster_proposal_count(proposal) >= roll->request.max_units)
        return MUSTER_STOPPED_UNIT_LIMIT;
    return pool_option(roll->pool, 0)->value > roll->request.max_bv - proposal->total
               ? MUSTER_STOPPED_BUDGET
               : MUSTER_STOPPED_IN_BAND;
}

/* NULL with no error if it finds nothing. */
static MusterProposal *try_count(Roll *roll, int count, GError **error)
{
    g_autoptr(MusterProposal) proposal = lay_out(roll, count);
    if (!fill(roll, proposal, error))
        return NULL;
    proposal->stop_reason = stop_reason(roll, proposal);
    return g_steal_pointer(&proposal);
}

static MusterProposal *roll_every_unlocked(Roll *roll, GError **error)
{
    g_autofree Reach *reach = g_new0(Reach, 1);
    sum_extremes(roll, true, reach->dearest);
    reach->most_units = sum_extremes(roll, false, reach->cheapest);
    if (!check_reach(roll, reach, error))
        return NULL;
    g_autoptr(GArray) counts = order_counts(roll, reach);
    MusterProposal *proposal = NULL;
    for (guint i = 0; i < MIN(counts->len, MOST_COUNTS_TRIED) && !proposal && !*error; i++)
        proposal = try_count(roll, g_array_index(counts, CountChoice, i).count, error);
    if (!proposal && !*error)
        refuse_search(roll, error);
    return proposal;
}

static MusterProposal *roll_one(Roll *roll, GError **error)
{
    MusterProposal *proposal = try_count(roll, 1, error);
    if (!proposal && !*error)
        generate_refuse(
            error, "%s",
            _("No other design fits in that place. Widen the value band, or re-roll more units."));
    return proposal;
}

static MusterProposal *make_roll(const MusterProposal *from, int rerolled,
                                 const MusterGenerateRequest *request, GError **error)
{
    g_autoptr(MusterProposal) start = muster_proposal_copy(from);
    Roll roll = {*request, start, rerolled,
                 .dice = muster_dice(request->seed, (rerolled + 1) * STREAM_COUNT + STREAM_UNITS)};
    g_ptr_array_set_size(start->notes, 0);
    start->seed = request->seed;
    start->networked = false;
    if (!check_request(request, error) || !take_in_event(&roll.request, error))
        return NULL;
    g_autoptr(Pool) pool = roll.pool = pool_new(start, &roll.request, error);
    if (!pool)
        return NULL;
    start->clan_crews = request->faction ? request->faction->clan : pool->clan;
    roll.structure =
        structure_of(start->library, request->faction, pool->family, request->year, start->clan_crews);
    if (request->formation && muster_formation_info(request->formation)->aerospace)
        roll.structure = structure_of_squadrons(muster_formation_info(request->formation)->usual_size);
    roll.other_structure = structure_of(start->library, request->faction,
                                        roll.structure.aerospace ? MUSTER_FAMILY_MEK : MUSTER_FAMILY_FIGHTER,
                                        request->year, start->clan_crews);
    take_stock(&roll);

    GError *failure = NULL;
    MusterProposal *proposal =
        rerolled == EVERY_UNLOCKED ? roll_every_unlocked(&roll, &failure) : roll_one(&roll, &failure);
    g_free(roll.taken);
    if (failure)
        g_propagate_error(error, failure);
    return proposal;
}

MusterProposal *muster_proposal_roll(const MusterProposal *from, const MusterGenerateRequest *request,
                                     GError **error)
{
    return make_roll(from, EVERY_UNLOCKED, request, error);
}

MusterProposal *muster_proposal_reroll(const MusterProposal *from, int position,
                                       const MusterGenerateRequest *request, GError **error)
{
    g_return_val_if_fail(position >= 0 && position < muster_proposal_count(from), NULL);
    return make_roll(from, position, request, error);
}

static gboolean find_position(const MusterProposal *proposal, int unit, int *position, GError **error)
{
    for (*position = 0; *position < muster_proposal_count(proposal); ++*position) {
        if (muster_proposal_recruit(proposal, *position)->unit == unit)
            return TRUE;
    }
    g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _("the force has no machine number %d"), unit);
    return FALSE;
}

MusterProposal *muster_proposal_roll_around(const MusterForce *force, const int *replaced, int count,
                                            const MusterGenerateRequest *request, GError **error)
{
    g_autoptr(MusterProposal) start = muster_proposal_new(force);
    int position = 0;
    for (int i = 0; i < count; i++) {
        if (!find_position(start, replaced[i], &position, error))
            return NULL;
        muster_proposal_set_locked(start, position, false);
    }
    return make_roll(start, count == 1 ? position : EVERY_UNLOCKED, request, error);
}
