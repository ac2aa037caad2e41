/* How some units stand with a formation's requirements. */
#include "formation-private.h"

/* The units at hand, of the SIZE that there will be. */
typedef struct {
    const MusterFormation *formation;
    const MusterMember *members;
    int count, size;
} Group;

typedef struct {
    int have, need;
} Tally;

static bool counts_for(const MusterMember *member, int position)
{
    return member->meets >> position & 1;
}

/* How many count for POSITION and match the unit FIRST; 0 unless it is the first of them. */
static int count_alike(const Group *group, int position, int first)
{
    int alike = 0;

    for (int i = 0; i < group->count; i++) {
        if (!counts_for(&group->members[i], position) ||
            group->members[i].match != group->members[first].match)
            continue;
        if (i < first)
            return 0;
        alike++;
    }
    return alike;
}

/* A unit that waits for its partner is half of a pair. */
static Tally tally_pairs(const Group *group, int position)
{
    const Rule *rules = group->formation->rules;
    int groupable = 0, pairs = 0, singles = 0;

    for (int i = 0; i < group->count; i++) {
        int alike = count_alike(group, position, i);
        groupable += group->members[i].groupable;
        pairs += alike / 2;
        singles += alike % 2;
    }
    if ((int)rules[position].among == rules[0].test.value)
        groupable = group->size;
    int wanted = MIN(rules[position].amount, groupable / 2);
    pairs = MIN(pairs, wanted);
    return (Tally){2 * pairs + MIN(singles, wanted - pairs), 2 * wanted};
}

static Tally tally(const Group *group, int position)
{
    const Rule *rule = &group->formation->rules[position];
    int have = 0;

    if (rule->quota == QUOTA_PAIRS)
        return tally_pairs(group, position);
    for (int i = 0; i < group->count; i++) {
        if (rule->quota == QUOTA_ALL_ALIKE)
            have = MAX(have, count_alike(group, position, i));
        else
            have += counts_for(&group->members[i], position);
    }
    switch (rule->quota) {
    case QUOTA_COUNT:
        return (Tally){have, rule->amount};
    case QUOTA_PERCENT:
        return (Tally){have, (rule->amount * group->size + 99) / 100};
    case QUOTA_ALL_BUT:
        return (Tally){have, MAX(group->size - rule->amount, 0)};
    default:
        return (Tally){have, group->size};
    }
}

static int own_deficit(const Group *group, int position)
{
    Tally units = tally(group, position);

    return MAX(units.need - units.have, 0);
}

/* The position of the requirement that will do instead, or POSITION itself. */
static int partner_of(const MusterFormation *formation, int position)
{
    if (formation->rules[position].alternative)
        return position - 1;
    bool is_last = position + 1 == formation->info.requirement_count;
    return !is_last && formation->rules[position + 1].alternative ? position + 1 : position;
}

static int deficit(const Group *group, int position)
{
    int own = own_deficit(group, position), partner = partner_of(group->formation, position);
    int other = partner == position ? own : own_deficit(group, partner);

    return MIN(own, other);
}

typedef struct {
    int distance;
    bool is_open; /* more units could still complete it */
} Route;

static Route by_requirements(const Group *group)
{
    int vacant = group->size - group->count, role_places = 0, roles = 0;
    Route route = {vacant, true};

    for (int i = 0; i < group->count; i++) {
        route.distance += !group->members[i].eligible;
        route.is_open &= group->members[i].eligible;
    }
    for (int i = 0; i < group->formation->info.requirement_count; i++) {
        const Rule *rule = &group->formation->rules[i];
        if (rule->quota == QUOTA_EVERY || rule->alternative)
            continue;
        int short_by = deficit(group, i);
        route.distance += short_by;
        route.is_open &= short_by <= vacant;
        /* A unit has one role, so requirements with none in common cannot share a place. */
        if (rule->test.kind == TEST_ROLE && !(roles & rule->test.value)) {
            roles |= rule->test.value;
            role_places += short_by;
        }
    }
    route.is_open &= role_places <= vacant;
    return route;
}

static Route by_ideal_role(const Group *group)
{
    int ideal = 0;

    if (!group->formation->info.ideal_role)
        return (Route){G_MAXINT, false};
    for (int i = 0; i < group->count; i++)
        ideal += group->members[i].ideal;
    return (Route){group->size - ideal, ideal == group->count};
}

int muster_formation_shortfall(const MusterFormation *formation, const MusterMember *members, int count,
                               int size)
{
    Group group = {formation, members, count, size};

    if (size < MAX(count, MUSTER_MIN_FORMATION_UNITS))
        return MUSTER_FORMATION_HOPELESS;
    Route plain = by_requirements(&group), ideal = by_ideal_role(&group);
    if (ideal.is_open)
        return ideal.distance;
    return plain.is_open ? plain.distance : MUSTER_FORMATION_HOPELESS;
}

int formation_distance(const MusterFormation *formation, const MusterMember *members, int count, int size)
{
    Group group = {formation, members, count, size};
    Route plain = by_requirements(&group), ideal = by_ideal_role(&group);

    return MIN(plain.distance, ideal.distance);
}

bool muster_formation_is_met(const MusterFormation *formation, const MusterMember *members, int count)
{
    return muster_formation_shortfall(formation, members, count, count) == 0;
}

int muster_formation_least_size(const MusterFormation *formation)
{
    int size = MUSTER_MIN_FORMATION_UNITS;

    while (muster_formation_shortfall(formation, NULL, 0, size) == MUSTER_FORMATION_HOPELESS)
        size++;
    return size;
}

MusterRequirement muster_formation_requirement(const MusterFormation *formation, int position,
                                               const MusterMember *members, int count, int size)
{
    const Rule *rule = &formation->rules[position];
    Group group = {formation, members, count, size};
    Tally units = tally(&group, position);
    MusterRequirementKind kind = MUSTER_REQUIRE_SOME;

    if (rule->quota == QUOTA_EVERY)
        kind = position == 0 ? MUSTER_REQUIRE_TYPE : MUSTER_REQUIRE_EVERY;
    else if (rule_wants_matches(rule))
        kind = MUSTER_REQUIRE_MATCHED;
    return (MusterRequirement){kind, units.have, units.need, rule->alternative,
                               deficit(&group, position) == 0};
}
