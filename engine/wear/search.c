/* Follows a course as far as a goal, leaving out the blows that would overshoot it. */
#include "course.h"

#include <stdlib.h>

#define MOST_ATTEMPTS 32
/* Nearer than this, another attempt is not worth its time. */
#define NEAR_ENOUGH 2

typedef struct {
    const Course *course;
    int goal;
    GArray *blows;
    MusterCondition *reached, *trial, *best;
    int best_value;
    Blow left_out; /* the critical hit that overshot by least */
    int overshoot; /* 0 if none did */
} Search;

static int miss(const Search *search)
{
    return abs(search->best_value - search->goal);
}

static int try_value(Search *search)
{
    int value = muster_condition_value(search->trial, search->course->design, search->course->edition);

    if (abs(value - search->goal) < miss(search)) {
        search->best_value = value;
        muster_condition_assign(search->best, search->trial);
    }
    return value;
}

/* Goes as far as it can without leaving anything out, and returns how many blows that is. */
static guint skip_ahead(Search *search)
{
    guint landed = 0, too_many = search->blows->len + 1;

    muster_condition_assign(search->reached, search->course->start);
    while (too_many - landed > 1) {
        guint middle = (landed + too_many) / 2;
        muster_condition_assign(search->trial, search->reached);
        for (guint i = landed; i < middle; i++)
            course_land(search->course, search->trial, &g_array_index(search->blows, Blow, i));
        if (try_value(search) > search->goal) {
            landed = middle;
            muster_condition_assign(search->reached, search->trial);
        } else {
            too_many = middle;
        }
    }
    return landed;
}

/* Keeps the blow and returns 0, or returns by how much it would overshoot. */
static int try_blow(Search *search, const Blow *blow)
{
    muster_condition_assign(search->trial, search->reached);
    if (!course_land(search->course, search->trial, blow))
        return 0;
    int value = try_value(search);
    if (value < search->goal)
        return search->goal - value;
    muster_condition_assign(search->reached, search->trial);
    return 0;
}

/* Takes as many of a blow's points as fit. */
static void try_points(Search *search, Blow blow)
{
    while (blow.amount > 0 && miss(search) > 0 && course_room(search->course, search->reached, &blow) > 0) {
        Blow half = blow;
        half.amount = (blow.amount + 1) / 2;
        blow.amount = try_blow(search, &half) > 0 ? half.amount - 1 : blow.amount - half.amount;
    }
}

/* The last gap is less than a point of one location. A point of another, or of frame, may be worth less. */
static void close_gap(Search *search, guint from)
{
    unsigned tried[BLOW_INTEGRITY + 1] = {0};

    for (guint i = from; i < search->blows->len && miss(search) > 0; i++) {
        const Blow *blow = &g_array_index(search->blows, Blow, i);
        if (!blow_is_divisible(blow) || (tried[blow->kind] >> blow->location & 1))
            continue;
        tried[blow->kind] |= 1U << blow->location;
        try_points(search, *blow);
    }
}

static void follow(Search *search)
{
    search->overshoot = 0;
    for (guint i = skip_ahead(search); i < search->blows->len && miss(search) > 0; i++) {
        const Blow *blow = &g_array_index(search->blows, Blow, i);
        int overshoot = try_blow(search, blow);
        if (overshoot > 0 && blow_is_divisible(blow)) {
            close_gap(search, i);
            return;
        }
        if (overshoot > 0 && (search->overshoot == 0 || overshoot < search->overshoot)) {
            search->overshoot = overshoot;
            search->left_out = *blow;
        }
    }
}

/* The goal needs that critical hit, so it comes first, while there is still plate to make up the rest. */
static void bring_forward(Search *search)
{
    Blow critical = search->left_out;
    const Blow opening[] = {
        {BLOW_PLATE, critical.location, critical.rear, G_MAXINT},
        {BLOW_FRAME, critical.location, critical.rear, 1},
        critical,
    };

    g_array_prepend_vals(search->blows, opening, G_N_ELEMENTS(opening));
}

int course_search(const Course *course, int goal, MusterCondition *result)
{
    g_autoptr(GArray) blows = g_array_copy(course->blows);
    g_autofree MusterCondition *reached = muster_condition_copy(course->start);
    g_autofree MusterCondition *trial = muster_condition_copy(course->start);
    Search search = {course, goal, blows, reached, trial, result, .best_value = G_MAXINT};

    try_value(&search);
    muster_condition_assign(trial, course->end);
    try_value(&search);
    for (int attempt = 0; attempt < MOST_ATTEMPTS && miss(&search) > 0; attempt++) {
        follow(&search);
        if (miss(&search) <= NEAR_ENOUGH || search.overshoot == 0)
            break;
        bring_forward(&search);
    }
    return search.best_value;
}
