/* Critical hits, less any that would take a unit out of the fight. */
#include "course.h"
#include "hit-tables.h"

#include "engine/rules/value/force-value.h"

#include <muster/metrics.h>

#define FIRST_VEHICLE_CRITICAL 6
#define VEHICLE_CRITICALS 7
/* A fourth blinds the vehicle. */
#define MOST_SENSOR_HITS 3

/* Equipment that changes what other units are worth, or links to them. */
static bool keeps_force_gear(const Course *course)
{
    ForceGear before, after;

    gear_survey(course->design, course->start, course->edition, &before);
    gear_survey(course->design, course->end, course->edition, &after);
    return before.tags == after.tags && before.homing_launchers == after.homing_launchers &&
           before.masters == after.masters && before.slave == after.slave && before.c3i == after.c3i &&
           before.nova == after.nova && before.boosted == after.boosted;
}

typedef struct {
    double firepower;
    int walk, bv;
} Fitness;

static Fitness fitness_of(const Course *course)
{
    return (Fitness){muster_firepower(course->design, course->end),
                     muster_movement(course->design, course->end, course->edition).walk,
                     muster_condition_value(course->end, course->design, course->edition)};
}

/* A unit that began below a limit may still lose what does not take it further. No blow may add value or
 * speed, as shedding a shield does: later blows would count on that, and a search may leave it out. */
static bool add_if_survivable(Course *course, Blow blow)
{
    g_autofree MusterCondition *saved = muster_condition_copy(course->end);
    Fitness before = fitness_of(course);

    if (!course_add(course, blow))
        return false;
    Fitness after = fitness_of(course);
    if (after.firepower >= MIN(before.firepower, course->least_firepower) &&
        after.walk >= MIN(before.walk, course->least_walk) && after.walk <= before.walk &&
        after.bv <= before.bv && keeps_force_gear(course))
        return true;
    muster_condition_assign(course->end, saved);
    g_array_set_size(course->blows, course->blows->len - 1);
    return false;
}

static bool is_safe_to_wreck(const Course *course, int mount)
{
    if (mount == MUSTER_NO_MOUNT)
        return true;
    const MusterEquipment *item = muster_equipment(course->design->mounts[mount].equipment);
    return !course->end->mounts[mount].destroyed && item->kind != MUSTER_KIND_AMMO &&
           !muster_equipment_is(item, MUSTER_IS_EXPLOSIVE) &&
           !muster_equipment_is(item, MUSTER_IS_UNHITTABLE);
}

static bool has_system_hit(const Course *course, int location, MusterSystem first, MusterSystem last)
{
    for (int i = 0; i < course->design->locations[location].slot_count; i++) {
        MusterSystem system = muster_design_slot(course->design, location, i)->system;
        if (system >= first && system <= last &&
            muster_condition_slot_hit(course->end, course->design, location, i))
            return true;
    }
    return false;
}

/* A second hit among engine and gyro cripples a Mek. A lost torso takes its engine slots with it. */
static bool is_core_sound(const Course *course)
{
    for (int torso = MUSTER_MEK_CENTER_TORSO; torso <= MUSTER_MEK_LEFT_TORSO; torso++) {
        if (!course_reaches(course, torso) ||
            has_system_hit(course, torso, MUSTER_SYSTEM_ENGINE, MUSTER_SYSTEM_GYRO))
            return false;
    }
    return true;
}

static bool is_fair_target(const Course *course, int location, int index)
{
    const MusterSlot *slot = muster_design_slot(course->design, location, index);

    if (slot->armored)
        return false;
    if (slot->mount != MUSTER_NO_MOUNT)
        return (course->design->family == MUSTER_FAMILY_MEK ||
                muster_equipment(course->design->mounts[slot->mount].equipment)->kind ==
                    MUSTER_KIND_WEAPON) &&
               is_safe_to_wreck(course, slot->mount) && is_safe_to_wreck(course, slot->second_mount);
    if (slot->system == MUSTER_SYSTEM_ENGINE || slot->system == MUSTER_SYSTEM_GYRO)
        return is_core_sound(course);
    /* One to a leg: a wrecked hip hides the cost of the rest, which would show if a search left it out. */
    if (slot->system >= MUSTER_SYSTEM_HIP && slot->system <= MUSTER_SYSTEM_FOOT)
        return !has_system_hit(course, location, MUSTER_SYSTEM_HIP, MUSTER_SYSTEM_FOOT);
    return slot->system >= MUSTER_SYSTEM_SHOULDER && slot->system <= MUSTER_SYSTEM_HAND;
}

/* Wrecks up to WANTED of the location's slots, at random. */
static void wreck_slots(Course *course, Blow through, int wanted, MusterDice *dice)
{
    int left = course->design->locations[through.location].slot_count;
    int *slots = g_new(int, left + 1);

    for (int i = 0; i < left; i++)
        slots[i] = i;
    while (left > 0 && wanted > 0) {
        int *picked = &slots[muster_dice_below(dice, left)];
        if (is_fair_target(course, through.location, *picked))
            wanted -= add_if_survivable(course,
                                        (Blow){BLOW_SLOT, through.location, through.rear, .index = *picked});
        *picked = slots[--left];
    }
    g_free(slots);
}

static void raise_hit(Course *course, Blow through, MusterHit hit, int level)
{
    if (level <= muster_hit_limit(course->design, hit))
        add_if_survivable(course, (Blow){BLOW_SYSTEM, through.location, through.rear, level, hit});
}

static void lose_movement(Course *course, Blow through, int points)
{
    raise_hit(course, through, MUSTER_HIT_MOTIVE_POINTS,
              course->end->hits[MUSTER_HIT_MOTIVE_POINTS] + points);
}

/* NOTHING stands for results that are fatal, or that pass before a list is saved. */
typedef enum {
    NOTHING,
    DRIVER,
    COMMANDER,
    SENSORS,
    STABILIZER,
    WEAPON,
    TURRET_LOCK,
    ROTOR
} VehicleCritical;

static const VehicleCritical ground_criticals[FACE_COUNT][VEHICLE_CRITICALS] = {
    [FACE_FRONT] = {DRIVER, NOTHING, STABILIZER, SENSORS, COMMANDER, WEAPON},
    [FACE_SIDE] = {NOTHING, NOTHING, NOTHING, STABILIZER, WEAPON},
    [FACE_REAR] = {NOTHING, NOTHING, STABILIZER, WEAPON},
    [FACE_TURRET] = {STABILIZER, NOTHING, NOTHING, TURRET_LOCK, WEAPON},
};

static const VehicleCritical vtol_criticals[FACE_COUNT][VEHICLE_CRITICALS] = {
    [FACE_FRONT] = {COMMANDER, NOTHING, STABILIZER, SENSORS, DRIVER, WEAPON},
    [FACE_SIDE] = {NOTHING, NOTHING, STABILIZER, WEAPON},
    [FACE_REAR] = {NOTHING, NOTHING, STABILIZER, WEAPON, SENSORS},
    [FACE_TURRET] = {STABILIZER, NOTHING, NOTHING, TURRET_LOCK, WEAPON},
    [FACE_ROTOR] = {ROTOR, ROTOR, ROTOR, STABILIZER, STABILIZER},
};

static void add_vehicle_critical(Course *course, Blow through, int row, MusterDice *dice)
{
    const MusterDesign *design = course->design;
    VehicleFace face = vehicle_face(design, through.location);

    switch ((design->shape == MUSTER_SHAPE_VTOL ? vtol_criticals : ground_criticals)[face][row]) {
    case DRIVER:
        raise_hit(course, through, MUSTER_HIT_DRIVER, 1);
        break;
    case COMMANDER:
        raise_hit(course, through, MUSTER_HIT_COMMANDER, 1);
        break;
    case SENSORS:
        raise_hit(course, through, MUSTER_HIT_SENSORS,
                  MIN(course->end->hits[MUSTER_HIT_SENSORS] + 1, MOST_SENSOR_HITS));
        break;
    case STABILIZER:
        course_add(course, (Blow){BLOW_STABILIZER, through.location});
        break;
    case WEAPON:
        wreck_slots(course, through, 1, dice);
        break;
    case TURRET_LOCK:
        raise_hit(course, through, MUSTER_HIT_TURRET_LOCK + through.location - vehicle_turret(design), 1);
        break;
    case ROTOR:
        lose_movement(course, through, 1);
        break;
    case NOTHING:
        break;
    }
}

void course_roll_criticals(Course *course, Blow through, MusterDice *dice)
{
    int roll = muster_dice_2d6(dice);

    if (course->design->family == MUSTER_FAMILY_MEK)
        wreck_slots(course, through, (roll >= 8) + (roll >= 10) + (roll >= 12), dice);
    else if (roll >= FIRST_VEHICLE_CRITICAL)
        add_vehicle_critical(course, through, roll - FIRST_VEHICLE_CRITICAL, dice);
}

void course_roll_motive_damage(Course *course, Blow through, MusterDice *dice)
{
    int roll = muster_dice_2d6(dice), severity = (roll >= 6) + (roll >= 8) + (roll >= 10);
    int walk = course->design->walk - course->end->hits[MUSTER_HIT_MOTIVE_POINTS];

    raise_hit(course, through, MUSTER_HIT_MOTIVE_PENALTY, severity);
    if (severity > 1)
        lose_movement(course, through, severity == 2 ? 1 : walk / 2);
}

void course_add_last_criticals(Course *course, MusterDice *dice)
{
    /* Location 0 is a Mek's head or a vehicle's body. */
    for (int location = 1; location < course->design->location_count; location++)
        wreck_slots(course, (Blow){.location = location}, G_MAXINT, dice);
    for (int lost = 1; lost <= muster_hit_limit(course->design, MUSTER_HIT_MOTIVE_POINTS); lost++)
        raise_hit(course, (Blow){.location = 1}, MUSTER_HIT_MOTIVE_POINTS, lost);
}
