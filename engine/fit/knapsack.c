/* A price on value first brings the sum near the cap. A table over every reachable sum then finds the best
 * choice for all the slates or, where that would take too long, for as many as it can. */
#include "knapsack.h"

#include <string.h>

#define PRICE_HALVINGS 44
/* The table's steps and bytes, together. */
#define MAX_WORK 40e6
#define UNREACHED G_MAXINT32
/* A cell holds the effort so far above the index of the last option. */
#define OPTION_BITS 7
#define OPTION_MASK ((1 << OPTION_BITS) - 1)
#define MAX_TABLE_SLATES (UNREACHED / MAX_EFFORT >> OPTION_BITS)

void slate_offer(Slate *slate, Option option)
{
    int place = 0;

    while (place < slate->count && slate->options[place].value < option.value)
        place++;
    Option *here = &slate->options[place];
    if (place == slate->count || here->value != option.value)
        memmove(here + 1, here, (slate->count++ - place) * sizeof *here);
    else if (here->effort <= option.effort)
        return;
    *here = option;
}

static int chosen_value(const Slate *slate)
{
    return slate->options[slate->chosen].value;
}

/* The best option if each point of value repays PRICE of effort. */
static int choice_at(const Slate *slate, double price)
{
    int best = 0;
    double least = G_MAXDOUBLE;

    for (int i = 0; i < slate->count; i++) {
        double net = slate->options[i].effort - price * slate->options[i].value;
        if (net < least) {
            least = net;
            best = i;
        }
    }
    return best;
}

static gint64 choose_at(Slate *slates, int count, double price)
{
    gint64 sum = 0;

    for (int i = 0; i < count; i++) {
        slates[i].chosen = choice_at(&slates[i], price);
        sum += chosen_value(&slates[i]);
    }
    return sum;
}

/* Returns how far below CAP it stopped. */
static gint64 approach(Slate *slates, int count, gint64 cap)
{
    double low = -MAX_EFFORT, high = MAX_EFFORT;

    for (int i = 0; i < PRICE_HALVINGS; i++) {
        double middle = (low + high) / 2;
        *(choose_at(slates, count, middle) <= cap ? &low : &high) = middle;
    }
    gint64 slack = cap - choose_at(slates, count, low);
    /* Slates that are alike all step at one price, so step as many as fit. */
    for (int i = 0; i < count; i++) {
        int next = choice_at(&slates[i], high);
        int rise = slates[i].options[next].value - chosen_value(&slates[i]);
        if (rise <= slack) {
            slates[i].chosen = next;
            slack -= rise;
        }
    }
    return slack;
}

/* The sums that are worth reaching once a slate and those before it have chosen. */
typedef struct {
    Slate *slate;
    gint64 first, width;
    guint8 *choices;
} Stage;

/* Spreads COUNT stages over the slates, to end between their present sum and SLACK more. Returns the work. */
static double lay_out(Stage *stages, int count, Slate *slates, int slate_count, gint64 slack)
{
    gint64 present = 0, lowest = 0, highest = 0, lowest_before = 0, highest_before = 0;
    double work = 0, reached = 1;

    for (int i = 0; i < count; i++) {
        stages[i].slate = &slates[(gint64)i * slate_count / count];
        present += chosen_value(stages[i].slate);
        lowest += slate_lowest(stages[i].slate);
        highest += slate_highest(stages[i].slate);
    }
    for (int i = 0; i < count; i++) {
        Stage *stage = &stages[i];
        lowest_before += slate_lowest(stage->slate);
        highest_before += slate_highest(stage->slate);
        stage->first = MAX(lowest_before, present - (highest - highest_before));
        stage->width = MIN(highest_before, present + slack - (lowest - lowest_before)) - stage->first + 1;
        reached *= stage->slate->count;
        work += reached + (double)stage->width * sizeof(gint32);
        reached = MIN(reached, (double)stage->width);
    }
    return work;
}

/* The least effort for each sum of STAGE, from EFFORTS, which are those of BEFORE. Caller frees. */
static gint32 *advance(Stage *stage, const Stage *before, const gint32 *efforts)
{
    const Slate *slate = stage->slate;
    gint32 *cells = g_new(gint32, stage->width);

    for (gint64 i = 0; i < stage->width; i++)
        cells[i] = UNREACHED;
    for (gint64 from = 0; from < before->width; from++) {
        for (int i = 0; efforts[from] != UNREACHED && i < slate->count; i++) {
            gint64 to = before->first + from + slate->options[i].value - stage->first;
            gint32 cell = (efforts[from] + slate->options[i].effort) << OPTION_BITS | i;
            if (to >= stage->width)
                break;
            if (to >= 0)
                cells[to] = MIN(cells[to], cell);
        }
    }
    stage->choices = g_malloc(stage->width);
    for (gint64 i = 0; i < stage->width; i++) {
        stage->choices[i] = cells[i] & OPTION_MASK;
        if (cells[i] != UNREACHED)
            cells[i] >>= OPTION_BITS;
    }
    return cells;
}

static void search(Stage *stages, int count)
{
    const Stage start = {.width = 1}, *last = &start;
    g_autofree gint32 *efforts = g_new0(gint32, 1);

    for (int i = 0; i < count; last = &stages[i++]) {
        g_autofree gint32 *earlier = efforts;
        efforts = advance(&stages[i], last, earlier);
    }
    gint64 best = last->width - 1;
    while (best > 0 && efforts[best] == UNREACHED)
        best--;
    gint64 sum = last->first + best;
    for (int i = count - 1; i >= 0; i--) {
        g_assert(stages[i].choices);
        stages[i].slate->chosen = stages[i].choices[sum - stages[i].first];
        sum -= chosen_value(stages[i].slate);
        g_free(stages[i].choices);
    }
}

bool knapsack_solve(Slate *slates, int count, gint64 cap)
{
    g_autofree Stage *stages = g_new0(Stage, count + 1);
    gint64 slack = approach(slates, count, cap);
    int searched = MIN(count, MAX_TABLE_SLATES);

    while (lay_out(stages, searched, slates, count, slack) > MAX_WORK)
        searched = searched * 2 / 3;
    search(stages, searched);
    return searched == count;
}
