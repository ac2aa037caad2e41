/* What a request allows: each design with each crew, by value, to be drawn by weight. */
#pragma once

#include "engine/base/error.h"
#include "proposal.h"

typedef enum {
    UNTRIED,
    ALLOWED,
    BARRED
} Verdict;

typedef struct {
    const MusterEntry *entry;
    double weight;
    int chassis;         /* numbered from 0 */
    MusterMember member; /* of the formation, if one is asked for */
    bool may_repeat;     /* the formation wants matched units of its type */
    Verdict verdict;     /* of the rules that need its design read */
} Candidate;

typedef struct {
    Candidate *candidate;
    int value;
    guint8 gunnery, piloting;
    double weight;
} Option;

typedef struct {
    MusterLibrary *library;
    const MusterEvent *event;
    GArray *candidates, *options; /* the options are in order of value */
    double *weight_below;         /* the sum of the weights before each option, and then of all */
    GHashTable *chassis;          /* a key to its number, plus 1 */
    double mean, variance;        /* of an option's value */
    MusterFamily family;          /* the commonest */
    bool clan;                    /* most of it is Clan-built */
} Pool;

/* A run of options. */
typedef struct {
    int first, end;
} Window;

/* Notes in PROPOSAL what it does without. It is never empty: the error says what left nothing. */
Pool *pool_new(MusterProposal *proposal, const MusterGenerateRequest *request, GError **error);
void pool_free(Pool *pool);

static inline const Option *pool_option(const Pool *pool, int position)
{
    return &g_array_index(pool->options, Option, position);
}

static inline int pool_chassis_count(const Pool *pool)
{
    return (int)g_hash_table_size(pool->chassis);
}

/* -1 if no candidate has that chassis. */
int pool_find_chassis(const Pool *pool, const char *chassis);
Window pool_window(const Pool *pool, gint64 least, gint64 most);
double pool_weight(const Pool *pool, Window window);
/* WINDOW is not empty. */
const Option *pool_draw(const Pool *pool, Window window, MusterDice *dice);
/* Reads the design the first time, if the event's rules need that. */
bool pool_allows(const Pool *pool, Candidate *candidate);

/* From 0 up to 1. */
static inline double dice_fraction(MusterDice *dice)
{
    return (double)(muster_dice_next(dice) >> 11) * 0x1p-53;
}

#define generate_refuse(error, ...) error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, __VA_ARGS__)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pool, pool_free)
