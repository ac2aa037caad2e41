#include "course.h"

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

void course_add_even_wear(Course *course)
{
    take_all(course, BLOW_PLATE);
    take_all(course, course->design->integrity > 0 ? BLOW_INTEGRITY : BLOW_FRAME);
}
