/* Splits the difference between two scores among their terms. */
#include <muster/score.h>

#include <math.h>

/* Less than this is the noise of summing in another order. */
#define NOISE 1e-9

static double sum_terms(const MusterScore *score, MusterTerm first, MusterTerm factor)
{
    double sum = 0;

    for (MusterTerm term = first; term < factor; term++)
        sum += score->terms[term];
    return sum;
}

/* The terms from FIRST up to their FACTOR. An additive term is valued at the final factors, and a factor
 * against the starting subtotal, which leaves nothing over. Returns the starting rating. */
static double share_rating(const MusterScore *before, const MusterScore *after, MusterTerm first,
                           MusterTerm factor, double shares[MUSTER_TERM_COUNT])
{
    double overall = after->terms[MUSTER_TERM_OVERALL_FACTOR];
    double subtotal = sum_terms(before, first, factor);

    for (MusterTerm term = first; term < factor; term++)
        shares[term] = (after->terms[term] - before->terms[term]) * after->terms[factor] * overall;
    shares[factor] = subtotal * (after->terms[factor] - before->terms[factor]) * overall;
    return subtotal * before->terms[factor];
}

/* Gives the points that rounding down left over to the terms that it took most from. */
static void hand_out(int64_t left, double remainders[MUSTER_TERM_COUNT], int64_t points[MUSTER_TERM_COUNT])
{
    for (int round = 0; left != 0; round++) {
        int best = MUSTER_TERM_OVERALL_FACTOR;
        int64_t given = left > 0 && round < MUSTER_TERM_COUNT ? 1 : left;

        for (int term = 0; term < MUSTER_TERM_COUNT; term++) {
            if (remainders[term] > remainders[best])
                best = term;
        }
        points[best] += given;
        remainders[best] -= given;
        left -= given;
    }
}

static void insert_bar(MusterAttribution *attribution, MusterBar bar)
{
    int place = attribution->count++;

    for (; place > 0 && bar.bv < attribution->bars[place - 1].bv; place--)
        attribution->bars[place] = attribution->bars[place - 1];
    attribution->bars[place] = bar;
}

void muster_attribute(const MusterScore *before, const MusterScore *after, MusterAttribution *attribution)
{
    double shares[MUSTER_TERM_COUNT], remainders[MUSTER_TERM_COUNT];
    int64_t points[MUSTER_TERM_COUNT];
    int64_t left = (int64_t)after->bv - before->bv;
    double ratings = share_rating(before, after, MUSTER_TERM_ARMOR, MUSTER_TERM_DEFENSIVE_FACTOR, shares) +
                     share_rating(before, after, MUSTER_TERM_WEAPONS, MUSTER_TERM_SPEED_FACTOR, shares);

    shares[MUSTER_TERM_OVERALL_FACTOR] =
        ratings * (after->terms[MUSTER_TERM_OVERALL_FACTOR] - before->terms[MUSTER_TERM_OVERALL_FACTOR]);
    for (int term = 0; term < MUSTER_TERM_COUNT; term++) {
        bool moved = fabs(shares[term]) > NOISE;

        points[term] = moved ? (int64_t)floor(shares[term] + NOISE) : 0;
        remainders[term] = moved ? shares[term] - points[term] : -INFINITY;
        left -= points[term];
    }
    hand_out(left, remainders, points);

    attribution->count = 0;
    for (int term = 0; term < MUSTER_TERM_COUNT; term++) {
        if (points[term] != 0)
            insert_bar(attribution, (MusterBar){term, (int)points[term]});
    }
}
