/* Lines that occur once in each text are matched first (patience). Between them Myers' search runs with a
 * bounded number of differences, and starts afresh from the furthest point that it reached. */
#include "line-match.h"

#define MAX_DIFFERENCES 128
#define UNREACHED (-1)

typedef struct {
    int before, after;
} Pair;

typedef struct {
    MulLineIds before, after;
    /* For each number of differences and each diagonal, how many lines of `before` a path has passed. */
    int (*reach)[2 * MAX_DIFFERENCES + 3];
} Matcher;

#define REACH(matcher, differences, diagonal) \
    ((matcher)->reach[differences][(diagonal) + MAX_DIFFERENCES + 1])

static gboolean same(const Matcher *matcher, int before, int after)
{
    return matcher->before.ids[before] == matcher->after.ids[after];
}

static void keep(Matcher *matcher, int before, int after)
{
    matcher->before.kept[before] = matcher->after.kept[after] = TRUE;
}

/* The furthest that one more difference reaches on DIAGONAL within SIZE, and the diagonal that it comes from.
 */
static int enter_diagonal(const Matcher *matcher, int differences, int diagonal, Pair size, int *from)
{
    *from = 0;
    if (differences == 0)
        return 0;
    int by_adding = diagonal < differences ? REACH(matcher, differences - 1, diagonal + 1) : UNREACHED;
    int by_removing = diagonal > -differences ? REACH(matcher, differences - 1, diagonal - 1) : UNREACHED;
    if (by_adding - diagonal > size.after)
        by_adding = UNREACHED;
    by_removing = by_removing == UNREACHED || by_removing == size.before ? UNREACHED : by_removing + 1;
    *from = by_adding > by_removing ? diagonal + 1 : diagonal - 1;
    return MAX(by_adding, by_removing);
}

static void keep_path(Matcher *matcher, Pair start, Pair size, int differences, int diagonal)
{
    for (int from; differences >= 0; differences--, diagonal = from) {
        int entered = enter_diagonal(matcher, differences, diagonal, size, &from);
        for (int x = entered; x < REACH(matcher, differences, diagonal); x++)
            keep(matcher, start.before + x, start.after + x - diagonal);
    }
}

/* Returns how far it got from START. */
static Pair search(Matcher *matcher, Pair start, Pair size)
{
    Pair best = {0, 0};
    int best_differences = 0;
    for (int differences = 0;
         differences <= MAX_DIFFERENCES && (best.before < size.before || best.after < size.after);
         differences++) {
        for (int diagonal = -differences; diagonal <= differences; diagonal += 2) {
            int from, x = enter_diagonal(matcher, differences, diagonal, size, &from);
            while (x != UNREACHED && x < size.before && x - diagonal < size.after &&
                   same(matcher, start.before + x, start.after + x - diagonal))
                x++;
            REACH(matcher, differences, diagonal) = x;
            if (x != UNREACHED && x + x - diagonal > best.before + best.after) {
                best = (Pair){x, x - diagonal};
                best_differences = differences;
            }
        }
    }
    keep_path(matcher, start, size, best_differences, best.before - best.after);
    return best;
}

static void match_between(Matcher *matcher, Pair start, Pair end)
{
    while (start.before < end.before && start.after < end.after && same(matcher, start.before, start.after))
        keep(matcher, start.before++, start.after++);
    while (start.before < end.before && start.after < end.after &&
           same(matcher, end.before - 1, end.after - 1))
        keep(matcher, --end.before, --end.after);
    while (start.before < end.before && start.after < end.after) {
        Pair passed = search(matcher, start, (Pair){end.before - start.before, end.after - start.after});
        start = (Pair){start.before + passed.before, start.after + passed.after};
    }
}

/* For each id, its line plus one if it occurs just once, and otherwise 0 or less. Caller frees. */
static int *find_sole_lines(MulLineIds lines, int id_count)
{
    int *sole = g_new0(int, id_count + 1);
    for (int i = 0; i < lines.count; i++)
        sole[lines.ids[i]] = sole[lines.ids[i]] == 0 ? i + 1 : -1;
    return sole;
}

static GArray *pair_sole_lines(const Matcher *matcher, int id_count)
{
    g_autofree int *before = find_sole_lines(matcher->before, id_count);
    g_autofree int *after = find_sole_lines(matcher->after, id_count);
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    for (int i = 0; i < matcher->before.count; i++) {
        int id = matcher->before.ids[i];
        Pair pair = {i, after[id] - 1};
        if (before[id] > 0 && after[id] > 0)
            g_array_append_val(pairs, pair);
    }
    return pairs;
}

/* Chains the longest run of PAIRS that is in order in both texts through EARLIER, and returns its last. */
static int chain_in_order(const Pair *pairs, int count, int *earlier)
{
    g_autofree int *last_of_length = g_new0(int, count + 1);
    int longest = 0;
    for (int i = 0; i < count; i++) {
        int low = 0, high = longest;
        while (low < high) {
            int middle = (low + high) / 2;
            if (pairs[last_of_length[middle]].after < pairs[i].after)
                low = middle + 1;
            else
                high = middle;
        }
        earlier[i] = low > 0 ? last_of_length[low - 1] : -1;
        last_of_length[low] = i;
        longest = MAX(longest, low + 1);
    }
    return longest > 0 ? last_of_length[longest - 1] : -1;
}

void mul_match_lines(MulLineIds before, MulLineIds after, int id_count)
{
    Matcher matcher = {before, after};
    g_autofree gpointer reach = matcher.reach = g_malloc0_n(MAX_DIFFERENCES + 1, sizeof *matcher.reach);
    g_autoptr(GArray) pairs = pair_sole_lines(&matcher, id_count);
    g_autofree int *earlier = g_new0(int, pairs->len + 1);

    Pair end = {before.count, after.count};
    for (int i = chain_in_order((Pair *)pairs->data, (int)pairs->len, earlier); i >= 0; i = earlier[i]) {
        Pair anchor = g_array_index(pairs, Pair, i);
        match_between(&matcher, anchor, end);
        end = anchor;
    }
    match_between(&matcher, (Pair){0, 0}, end);
}
