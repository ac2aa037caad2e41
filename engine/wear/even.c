#include "course.h"

#include <muster/metrics.h>

/* Each pass takes this part of every location, so none is ever further ahead of another than that. */
#define PASSES 32

/* The amount of each of the BLOWS is all that it is to take. */
static void spread(Course *course, const Blow *blows, int count)
{
    for (int pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < count; i++) {
            Blow part = blows[i];
            part.amount =
                (part.amount * (pass + 1) + PASSES / 2) / PASSES - (part.amount * pass + PASSES / 2) / PASSES;
            course_add(course, part);
        }
    }
}

static void take_all(Course *course, BlowKind kind)
{
    Blow blows[2 * MUSTER_MAX_LOCATIONS];
    int count = 0;

    for (int location = 0; location < course->design->location_count; location++) {
        blows[count++] = (Blow){kind, location};
        if (kind == BLOW_PLATE && course->design->locations[location].has_rear)
            blows[count++] = (Blow){kind, location, .rear = true};
    }
    if (kind == BLOW_INTEGRITY)
        count = MIN(count, 1);
    for (int i = 0; i < count; i++)
        blows[i].amount = course_room(course, course->end, &blows[i]);
    spread(course, blows, count);
}

/* Half of a squad stays. A trooper falls only if the plate of the others is worth as much as the loss, or
 * there would be values that no wear could reach. */
static void take_troopers(Course *course)
{
    const MusterDesign *design = course->design;
    g_autofree MusterCondition *plated = muster_condition_copy(course->start);
    int built = 0, standing = 0;

    for (int location = 1; location < design->location_count; location++) {
        built += design->locations[location].present;
        standing += course_reaches(course, location) && plated->locations[location].structure > 0;
    }
    for (int location = design->location_count - 1; location > 0 && 2 * (standing - 1) >= built; location--) {
        if (!course_reaches(course, location))
            continue;
        muster_condition_set_structure(plated, design, location, 0);
        if (muster_condition_value(plated, design, course->edition) <
                muster_condition_value(course->end, design, course->edition) ||
            muster_firepower(design, plated) < course->least_firepower)
            return;
        standing -= course_add(course, (Blow){BLOW_TROOPER, location});
    }
}

void course_add_even_wear(Course *course)
{
    take_all(course, BLOW_PLATE);
    take_all(course, course->design->integrity > 0 ? BLOW_INTEGRITY : BLOW_FRAME);
    if (course->design->family == MUSTER_FAMILY_BATTLE_ARMOR)
        take_troopers(course);
}
