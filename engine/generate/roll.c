/* From a request to a proposal: which units stay, and which fill the other places. */
#include "config.h"

#include "roll.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/force/force-private.h"

#include <glib/gi18n-lib.h>

#define MOST_COUNTS_TRIED 6
/* Force bonuses show only when the force is written, and may then take it out of the band. */
#define MOST_APPRAISALS 12

enum {
    STREAM_UNITS,
    STREAM_NAMES,
    STREAM_COUNT
};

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
        add_points(&roll->kept_value, member->recruit.bv);
    }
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
    g_autoptr(GArray) counts = roll_list_counts(roll, error);
    if (!counts)
        return NULL;
    MusterProposal *proposal = NULL;
    for (guint i = 0; i < MIN(counts->len, MOST_COUNTS_TRIED) && !proposal && !*error; i++)
        proposal = try_count(roll, g_array_index(counts, int, i), error);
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
    if (!request_settle(&roll.request, error))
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
    return error_refuse(error, MUSTER_ERROR_INVALID, _("the force has no machine number %d"), unit);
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
