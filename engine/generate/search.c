/* Units are drawn by weight, and exchanged one at a time until their sum is in the band. That alone would
 * favour whatever closes a gap, so pairs are then redrawn within the band by Metropolis-Hastings steps, after
 * which each force in the band is about as likely as the product of its weights says. */
#include "config.h"

#include "search.h"

#define ROUNDS 8
#define STEPS_PER_ROUND 4000
#define STEPS_PER_PLACE 200
#define BLIND_DRAWS 8
#define MIXING_STEPS_PER_PLACE 40
/* The chance of taking a step away from the formation, to get out of a dead end. */
#define SETBACK_CHANCE 0.002

typedef struct {
    const Problem *problem;
    const Pool *pool;
    MusterDice *dice;
    Place **open;
    int open_count;
    int *taken; /* by chassis, or NULL */
    gint64 sum;
    MusterMember *scratch;
} Search;

/* OPTION may be NULL, which empties the place. */
static void put(Search *search, Place *place, const Option *option)
{
    if (place->option) {
        search->sum -= place->option->value;
        if (search->taken)
            search->taken[place->option->candidate->chassis]--;
    }
    place->option = option;
    if (option) {
        place->member = option->candidate->member;
        search->sum += option->value;
        if (search->taken)
            search->taken[option->candidate->chassis]++;
    }
}

static bool is_free(const Search *search, const Option *option)
{
    return (!search->taken || !search->taken[option->candidate->chassis] || option->candidate->may_repeat) &&
           pool_allows(search->pool, option->candidate);
}

/* NULL if it draws one that is not free. */
static const Option *draw_once(const Search *search, Window window)
{
    const Option *option = window.first < window.end ? pool_draw(search->pool, window, search->dice) : NULL;
    return option && is_free(search, option) ? option : NULL;
}

/* NULL only if nothing in the window is free. */
static const Option *draw(const Search *search, Window window)
{
    const Option *drawn = NULL;
    for (int i = 0; i < BLIND_DRAWS && !drawn; i++)
        drawn = draw_once(search, window);
    if (drawn)
        return drawn;
    double weight = 0;
    for (int i = window.first; i < window.end; i++) {
        const Option *option = pool_option(search->pool, i);
        if (is_free(search, option) &&
            dice_fraction(search->dice) * (weight += option->weight) < option->weight)
            drawn = option;
    }
    return drawn;
}

static Window whole_pool(const Search *search)
{
    return (Window){0, (int)search->pool->options->len};
}

/* What would bring the sum into the band, if added to it. */
static Window closing_window(const Search *search)
{
    return pool_window(search->pool, search->problem->least - search->sum,
                       search->problem->most - search->sum);
}

static bool is_in_band(const Search *search)
{
    return search->problem->least <= search->sum && search->sum <= search->problem->most;
}

static int any_place(const Search *search)
{
    return muster_dice_below(search->dice, search->open_count);
}

/* Closes the gap with one exchange if it can, else narrows it. Now and then it leaves a dead end at random.
 */
static void step_towards_band(Search *search)
{
    Place *place = search->open[any_place(search)];
    const Option *old = place->option;
    bool short_of_band = search->sum < search->problem->least;
    put(search, place, NULL);
    const Option *option = draw(search, closing_window(search));
    if (!option)
        option = draw(search,
                      short_of_band
                          ? pool_window(search->pool, old->value + 1, search->problem->most - search->sum)
                          : pool_window(search->pool, search->problem->least - search->sum, old->value - 1));
    if (!option && muster_dice_below(search->dice, search->open_count * search->open_count) == 0)
        option = draw(search, whole_pool(search));
    put(search, place, option ? option : old);
}

/* How many units the unmet requirements of its group lack. */
static int shortfall_of_group(const Search *search, const Place *place)
{
    const Problem *problem = search->problem;
    int count = 0;

    for (const Place *fellow = place->first_of_group; fellow; fellow = fellow->next_of_group)
        search->scratch[count++] = fellow->member;
    if (muster_formation_is_met(problem->formation, search->scratch, count))
        return 0;
    int lacking = 1;
    for (int i = 0; i < muster_formation_info(problem->formation)->requirement_count; i++) {
        MusterRequirement requirement =
            muster_formation_requirement(problem->formation, i, search->scratch, count, count);
        lacking += requirement.met ? 0 : MAX(requirement.need - requirement.have, 0);
    }
    return lacking;
}

static int shortfall_around(const Search *search, const Place *first, const Place *second)
{
    if (!search->problem->formation)
        return 0;
    return shortfall_of_group(search, first) +
           (second->group != first->group ? shortfall_of_group(search, second) : 0);
}

/* The position of an open place whose group is not yet the formation, or -1. */
static int find_shortfall(const Search *search)
{
    int start = any_place(search), sound_group = NO_GROUP;
    for (int i = 0; i < search->open_count && search->problem->formation; i++) {
        int position = (start + i) % search->open_count, group = search->open[position]->group;
        if (group != sound_group && shortfall_of_group(search, search->open[position]) > 0)
            return position;
        sound_group = group;
    }
    return -1;
}

/* What another of its group has, sometimes, if the formation wants matched units. */
static const Option *any_twin(const Search *search, const Place *place)
{
    const Place *other = search->open[any_place(search)];
    return other->group == place->group && other->option && other->option->candidate->may_repeat &&
                   muster_dice_below(search->dice, 2)
               ? other->option
               : NULL;
}

/* Redraws the place at POSITION freely, and another to keep the sum in the band. A lone place is redrawn
 * within the band. SETBACK is the chance of keeping a change that takes a group further from the formation.
 */
static void step_within_band(Search *search, int position, double setback)
{
    Place *first = search->open[position], *second = search->open[any_place(search)];
    const Option *old_first = first->option, *old_second = second->option;
    int shortfall = shortfall_around(search, first, second);

    put(search, second, NULL);
    double old_weight = pool_weight(search->pool, closing_window(search));
    if (first != second) {
        const Option *twin = setback > 0 ? any_twin(search, first) : NULL;
        put(search, first, NULL);
        put(search, first, twin ? twin : draw_once(search, whole_pool(search)));
    }
    Window window = closing_window(search);
    if (first == second || first->option)
        put(search, second, draw_once(search, window));

    if (second->option) {
        int change = shortfall_around(search, first, second) - shortfall;
        double chance = change < 0   ? 1
                        : change > 0 ? setback
                                     : pool_weight(search->pool, window) / old_weight;
        if (dice_fraction(search->dice) < chance)
            return;
    }
    put(search, first, old_first);
    put(search, second, old_second);
}

/* If UNIFORM, each group that may repeat a design starts with just one, of a value that suits the band. */
static bool draw_afresh(Search *search, bool uniform)
{
    for (int i = 0; i < search->open_count; i++)
        put(search, search->open[i], NULL);
    for (int i = 0; i < search->open_count; i++) {
        const Place *previous = i > 0 ? search->open[i - 1] : NULL;
        const Option *option = NULL;
        int left = search->open_count - i;
        if (uniform && previous && previous->group == search->open[i]->group &&
            previous->option->candidate->may_repeat)
            option = previous->option;
        else if (uniform)
            option = draw(search,
                          pool_window(search->pool, (search->problem->least - search->sum + left - 1) / left,
                                      (search->problem->most - search->sum) / left));
        if (!option && !(option = draw(search, whole_pool(search))))
            return false;
        put(search, search->open[i], option);
    }
    return true;
}

static SearchOutcome run(Search *search, bool uniform)
{
    int effort = STEPS_PER_ROUND + STEPS_PER_PLACE * search->open_count, lacking;
    if (!draw_afresh(search, uniform))
        return SEARCH_MISSED_BAND;
    while (!is_in_band(search)) {
        if (effort-- <= 0 || search->open_count == 0)
            return SEARCH_MISSED_BAND;
        step_towards_band(search);
    }
    while (search->open_count > 0 && (lacking = find_shortfall(search)) >= 0) {
        if (effort-- <= 0)
            return SEARCH_MISSED_FORMATION;
        step_within_band(search, lacking, SETBACK_CHANCE);
    }
    for (int i = 0; search->open_count == 0 && i < search->problem->place_count; i++) {
        if (shortfall_around(search, &search->problem->places[i], &search->problem->places[i]) > 0)
            return SEARCH_MISSED_FORMATION;
    }
    for (int i = 0; i < search->open_count * MIXING_STEPS_PER_PLACE; i++)
        step_within_band(search, any_place(search), 0);
    return SEARCH_SOLVED;
}

static void chain_groups(Place *places, int count)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_int_hash, g_int_equal);

    for (int i = count; i-- > 0;) {
        places[i].next_of_group = g_hash_table_lookup(firsts, &places[i].group);
        g_hash_table_insert(firsts, &places[i].group, &places[i]);
    }
    for (int i = 0; i < count; i++)
        places[i].first_of_group = g_hash_table_lookup(firsts, &places[i].group);
}

SearchOutcome search_solve(const Problem *problem, MusterDice *dice)
{
    g_autofree Place **open = g_new0(Place *, problem->place_count + 1);
    g_autofree MusterMember *scratch = g_new0(MusterMember, problem->place_count + 1);
    g_autofree int *taken =
        problem->taken ? g_memdup2(problem->taken, pool_chassis_count(problem->pool) * sizeof(int)) : NULL;
    Search search = {problem, problem->pool, dice, open, .taken = taken, .scratch = scratch};
    chain_groups(problem->places, problem->place_count);
    for (int i = 0; i < problem->place_count; i++) {
        problem->places[i].option = NULL;
        if (problem->places[i].open)
            open[search.open_count++] = &problem->places[i];
    }
    SearchOutcome outcome = SEARCH_MISSED_BAND;
    for (int round = 0; round < ROUNDS && outcome != SEARCH_SOLVED; round++) {
        SearchOutcome reached = run(&search, round >= ROUNDS / 2 && round % 2);
        outcome = MAX(outcome, reached);
    }
    return outcome;
}
