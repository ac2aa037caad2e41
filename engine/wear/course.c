#include "course.h"

#include "engine/force/condition/markup.h"

#include <math.h>
#include <muster/metrics.h>
#include <stdlib.h>

#define FIREPOWER_KEPT 0.25

/* A platoon that leaves its last field gun is rated for another skill, so it never does. */
static int fewest_troopers(const Course *course)
{
    g_autofree MusterCondition *trial = muster_condition_copy(course->start);
    int32_t *troopers = &trial->locations[0].structure;
    int skill = muster_rated_piloting(course->design, trial, 0);

    *troopers = (int)ceil(course->design->locations[0].structure * FIREPOWER_KEPT);
    while (*troopers < course->start->locations[0].structure &&
           (muster_firepower(course->design, trial) < course->least_firepower ||
            muster_rated_piloting(course->design, trial, 0) != skill))
        ++*troopers;
    return *troopers;
}

static int least_frame(const Course *course, int location)
{
    const MusterDesign *design = course->design;

    if (design->family == MUSTER_FAMILY_INFANTRY && location == 0)
        return fewest_troopers(course);
    bool spared = design->family == MUSTER_FAMILY_INFANTRY || design->integrity > 0 ||
                  (design->family == MUSTER_FAMILY_MEK && location == MUSTER_MEK_HEAD);
    return spared ? design->locations[location].structure : 1;
}

void course_init(Course *course, const MusterDesign *design, const MusterCondition *start,
                 MusterEdition edition)
{
    g_autofree MusterCondition *fresh = muster_condition_new(design);

    *course = (Course){
        .design = design,
        .edition = edition,
        .start = muster_condition_copy(start),
        .end = muster_condition_copy(start),
        .least_walk = (muster_movement(design, fresh, edition).walk + 1) / 2,
        .blows = g_array_new(FALSE, FALSE, sizeof(Blow)),
    };
    course->least_firepower = muster_firepower(course->design, fresh) * FIREPOWER_KEPT;
    for (int location = 0; location < design->location_count; location++)
        course->least_frame[location] = least_frame(course, location);
}

void course_clear(Course *course)
{
    free(course->start);
    free(course->end);
    g_array_unref(course->blows);
}

bool course_reaches(const Course *course, int location)
{
    return location < course->design->location_count && course->design->locations[location].present &&
           !(course->start->locations[location].flags & MUSTER_LOCATION_OUT_OF_ACTION);
}

int course_room(const Course *course, const MusterCondition *condition, const Blow *blow)
{
    if (blow->kind == BLOW_PLATE)
        return plate_left(condition, blow->location, blow->rear);
    if (blow->kind == BLOW_FRAME)
        return condition->locations[blow->location].structure - course->least_frame[blow->location];
    return course->design->integrity - condition->hits[MUSTER_HIT_INTEGRITY] - 1;
}

static bool take_points(const Course *course, MusterCondition *condition, const Blow *blow)
{
    MusterLocationState *state = &condition->locations[blow->location];
    int room = course_room(course, condition, blow), points = MIN(blow->amount, room);

    if (points <= 0)
        return false;
    if (blow->kind == BLOW_PLATE)
        *(blow->rear ? &state->rear : &state->armor) = MIN(room - points, MAX_RECORDED_POINTS);
    else if (blow->kind == BLOW_FRAME)
        state->structure -= points;
    else
        condition->hits[MUSTER_HIT_INTEGRITY] += points;
    return true;
}

bool course_land(const Course *course, MusterCondition *condition, const Blow *blow)
{
    MusterLocationState *state = &condition->locations[blow->location];

    if (blow->kind != BLOW_PLATE && plate_left(condition, blow->location, blow->rear) > 0)
        return false;
    switch (blow->kind) {
    case BLOW_SLOT:
        if (muster_condition_slot_hit(condition, course->design, blow->location, blow->index))
            return false;
        muster_condition_set_slot_hit(condition, course->design, blow->location, blow->index, true);
        return true;
    case BLOW_SYSTEM:
        if (condition->hits[blow->index] >= blow->amount)
            return false;
        condition->hits[blow->index] = blow->amount;
        return true;
    case BLOW_STABILIZER:
        if (state->flags & MUSTER_LOCATION_STABILIZER_HIT)
            return false;
        state->flags |= MUSTER_LOCATION_STABILIZER_HIT;
        return true;
    case BLOW_TROOPER:
        if (state->structure <= 0)
            return false;
        muster_condition_set_structure(condition, course->design, blow->location, 0);
        return true;
    default:
        return take_points(course, condition, blow);
    }
}

bool course_add(Course *course, Blow blow)
{
    if (!course_reaches(course, blow.location) || !course_land(course, course->end, &blow))
        return false;
    g_array_append_val(course->blows, blow);
    return true;
}
