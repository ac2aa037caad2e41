/* How many units a roll could add, and what to say when no number will do. */
#include "config.h"

#include "roll.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* How much likelier a count is for making whole lances. */
#define WHOLE_LANCE_ODDS 8.0

/* The least and the most that each number of new units can be worth. */
typedef struct {
    int most_units;
    gint64 cheapest[MUSTER_MOST_GENERATED + 1], dearest[MUSTER_MOST_GENERATED + 1];
} Reach;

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
    if (roll->kept > MUSTER_MOST_GENERATED)
        return generate_refuse(
            error,
            _("A generated force has at most %d units, and %'d are locked. Start from a shorter list."),
            MUSTER_MOST_GENERATED, roll->kept);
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

/* The order is drawn by how near that many typical units come to the band. Adding Gumbel noise to logarithms
 * of odds and sorting is such a draw. Caller unrefs. */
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

GArray *roll_list_counts(Roll *roll, GError **error)
{
    g_autofree Reach *reach = g_new0(Reach, 1);
    sum_extremes(roll, true, reach->dearest);
    reach->most_units = sum_extremes(roll, false, reach->cheapest);
    if (!check_reach(roll, reach, error))
        return NULL;
    g_autoptr(GArray) choices = order_counts(roll, reach);
    GArray *counts = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < choices->len; i++)
        g_array_append_val(counts, g_array_index(choices, CountChoice, i).count);
    return counts;
}
