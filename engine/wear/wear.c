/* Shares a target out among units. Each is searched by its base value, since wear leaves alone all else that
 * a crew's multiplier and a force's bonuses depend on. */
#include "config.h"

#include "course.h"
#include "engine/base/error.h"
#include "engine/force/force-private.h"

#include <glib/gi18n-lib.h>
#include <muster/wear.h>
#include <stdlib.h>

#define SEED_LIMIT 100000
/* Halvings that find a share to well under a point. */
#define SHARE_STEPS 24
/* How many units are asked, in turn, to make up what the others missed. */
#define MOST_CORRECTIONS 24
#define MOST_OTHER_BATTLES 24

typedef struct {
    MusterWornUnit shown;
    MusterCondition *condition;
    Course course;
    bool in_battle;
    MusterDice dice;          /* as its course left them */
    int present, floor, goal; /* base values */
} Member;

struct MusterWear {
    MusterForce *force;
    Member *members;
    int count;
    int *bases, *values; /* of every unit in the force */
    int present, floor, value;
};

guint32 muster_wear_pick_seed(void)
{
    return (guint32)g_random_int_range(1, SEED_LIMIT);
}

static int selection_value(MusterWear *wear)
{
    gint64 sum = 0;

    muster_force_total_with_bases(wear->force, wear->bases, wear->values);
    for (int i = 0; i < wear->count; i++)
        sum += wear->values[wear->members[i].shown.index];
    return (int)MIN(sum, G_MAXINT);
}

static int base_at(const Member *member, double share)
{
    return member->present - muster_round(share * (member->present - member->floor));
}

/* The value if COUNT members each lost SHARE of what they can. */
static int value_at(MusterWear *wear, const Member *members, int count, double share)
{
    for (int i = 0; i < count; i++)
        wear->bases[members[i].shown.index] = base_at(&members[i], share);
    return selection_value(wear);
}

static double find_share(MusterWear *wear, const Member *members, int count, int target)
{
    double low = 0, high = 1;

    for (int step = 0; step < SHARE_STEPS; step++) {
        double middle = (low + high) / 2;
        if (value_at(wear, members, count, middle) > target)
            low = middle;
        else
            high = middle;
    }
    int above = value_at(wear, members, count, low) - target;
    return above <= target - value_at(wear, members, count, high) ? low : high;
}

/* Near the floor, the weapons that one battle takes may be too large to make up the goal. Another takes
 * others. */
static void search_battles(Member *member, int goal)
{
    const Course *first = &member->course;
    MusterDice dice = member->dice;
    int miss = abs(course_search(first, goal, member->condition) - goal);

    for (int i = 0; member->in_battle && miss > MUSTER_WEAR_TOLERANCE && i < MOST_OTHER_BATTLES; i++) {
        g_autofree MusterCondition *outcome = muster_condition_copy(first->start);
        Course other;
        course_init(&other, first->design, first->start, first->edition);
        course_add_battle(&other, &dice);
        int other_miss = abs(course_search(&other, goal, outcome) - goal);
        if (other_miss < miss) {
            miss = other_miss;
            muster_condition_assign(member->condition, outcome);
        }
        course_clear(&other);
    }
}

static void wear_member(MusterWear *wear, Member *member, int goal)
{
    goal = CLAMP(goal, member->floor, member->present);
    if (goal != member->goal) {
        member->goal = goal;
        search_battles(member, goal);
        muster_score(member->course.design, member->condition, member->course.edition, &member->shown.score);
    }
    wear->bases[member->shown.index] = member->shown.score.bv;
}

static void share_out(MusterWear *wear, double share)
{
    int missed = 0;

    for (Member *member = wear->members; member < wear->members + wear->count; member++) {
        int goal = base_at(member, share) - missed;
        wear_member(wear, member, goal);
        missed = member->shown.score.bv - goal;
    }
    wear->value = selection_value(wear);
}

static void correct(MusterWear *wear, Member *member, int target)
{
    int goal = member->goal;

    wear_member(wear, member, base_at(member, find_share(wear, member, 1, target)));
    int value = selection_value(wear);
    if (abs(value - target) < abs(wear->value - target))
        wear->value = value;
    else
        wear_member(wear, member, goal);
}

static void settle(MusterWear *wear, int target)
{
    share_out(wear, target == wear->present ? 0 : find_share(wear, wear->members, wear->count, target));
    for (int i = 0, asked = 0; i < wear->count && asked < MOST_CORRECTIONS && abs(wear->value - target) > 1;
         i++) {
        if (wear->members[i].floor < wear->members[i].present) {
            correct(wear, &wear->members[i], target);
            asked++;
        }
    }
    selection_value(wear);
    for (int i = 0; i < wear->count; i++)
        wear->members[i].shown.bv = wear->values[wear->members[i].shown.index];
}

gboolean muster_wear_aim(MusterWear *wear, int target, GError **error)
{
    settle(wear, CLAMP(target, wear->floor, wear->present));
    if (target < wear->floor)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                            _("Wear cannot reach %d: the lowest value that it can reach is %d"), target,
                            wear->floor);
    if (target > wear->present)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                            _("Wear cannot reach %d: the value is only %d to begin with"), target,
                            wear->present);
    return TRUE;
}

static void add_member(MusterWear *wear, const MusterUnit *unit, MusterWearStyle style, guint32 seed)
{
    Member *member = &wear->members[wear->count];

    member->dice = muster_dice(seed, (guint32)wear->count++);
    member->in_battle = style == MUSTER_WEAR_BATTLE && muster_design_takes_battle_wear(unit->design);
    course_init(&member->course, unit->design, unit->condition, wear->force->edition);
    if (member->in_battle)
        course_add_battle(&member->course, &member->dice);
    else
        course_add_even_wear(&member->course);
    int least = muster_condition_value(member->course.end, unit->design, wear->force->edition);
    member->condition = muster_condition_copy(unit->condition);
    member->shown = (MusterWornUnit){unit->index, member->condition, unit->value.current, unit->value.bv};
    member->present = member->goal = unit->value.bv_base;
    member->floor = MIN(least, member->present);
}

static gboolean refuse_unscored(const GPtrArray *selection, GError **error)
{
    const Unit *only = selection->len == 1 ? selection->pdata[0] : NULL;

    if (only)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s has no value to wear down: %s"), only->name,
                            only->unscored);
    return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, "%s",
                        _("There is no unit with a value to wear down"));
}

MusterWear *muster_wear_new(MusterForce *force, const int *units, int count, MusterWearStyle style,
                            guint32 seed, GError **error)
{
    g_autoptr(GPtrArray) selection =
        units ? force_select(force, units, count, error) : g_ptr_array_ref(force->units);
    if (!selection)
        return NULL;

    MusterWear *wear = g_new0(MusterWear, 1);
    wear->force = muster_force_ref(force);
    wear->members = g_new0(Member, selection->len + 1);
    wear->bases = g_new0(int, force->units->len + 1);
    wear->values = g_new0(int, force->units->len + 1);
    FOR_EACH_UNIT(unit, force)
    {
        wear->bases[unit->shown.index] = unit->shown.value.bv_base;
    }
    for (guint i = 0; i < selection->len; i++) {
        const Unit *unit = selection->pdata[i];
        if (!unit->unscored)
            add_member(wear, &unit->shown, style, seed);
    }
    if (wear->count == 0) {
        refuse_unscored(selection, error);
        muster_wear_free(wear);
        return NULL;
    }
    wear->floor = value_at(wear, wear->members, wear->count, 1);
    wear->present = wear->value = value_at(wear, wear->members, wear->count, 0);
    return wear;
}

void muster_wear_free(MusterWear *wear)
{
    for (int i = 0; i < wear->count; i++) {
        course_clear(&wear->members[i].course);
        free(wear->members[i].condition);
    }
    muster_force_unref(wear->force);
    g_free(wear->members);
    g_free(wear->bases);
    g_free(wear->values);
    g_free(wear);
}

int muster_wear_present(const MusterWear *wear)
{
    return wear->present;
}

int muster_wear_floor(const MusterWear *wear)
{
    return wear->floor;
}

int muster_wear_value(const MusterWear *wear)
{
    return wear->value;
}

int muster_wear_unit_count(const MusterWear *wear)
{
    return wear->count;
}

const MusterWornUnit *muster_wear_unit(const MusterWear *wear, int position)
{
    return &wear->members[position].shown;
}

static int compare_index(const void *index, const void *member)
{
    return *(const int *)index - ((const Member *)member)->shown.index;
}

static void take_outcome(const MusterUnit *unit, MusterCondition *condition, gconstpointer data)
{
    const MusterWear *wear = data;
    const Member *member = bsearch(&unit->index, wear->members, wear->count, sizeof(Member), compare_index);

    muster_condition_assign(condition, member->condition);
}

gboolean muster_wear_apply(const MusterWear *wear, GError **error)
{
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(int));

    for (int i = 0; i < wear->count; i++) {
        const Member *member = &wear->members[i];
        const MusterUnit *unit = muster_force_unit(wear->force, member->shown.index);
        if (!unit || unit->design != member->course.design ||
            !muster_condition_equal(unit->condition, member->course.start))
            return error_refuse(error, MUSTER_ERROR_CHANGED, "%s",
                                _("The force has changed since this wear was worked out"));
        g_array_append_vals(units, &unit->index, 1);
    }
    return muster_force_change_conditions(wear->force, (int *)units->data, units->len, _("Wear"),
                                          take_outcome, wear, error);
}
