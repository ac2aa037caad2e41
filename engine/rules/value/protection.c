/* What armour and internal structure are worth. */
#include "scoring.h"

#define STRUCTURE_POINT_VALUE 1.5
#define BLUE_SHIELD_BONUS 0.2

static double armor_type_multiplier(MusterArmorType type)
{
    switch (type) {
    case MUSTER_ARMOR_HARDENED:
        return 2;
    case MUSTER_ARMOR_REACTIVE:
    case MUSTER_ARMOR_REFLECTIVE:
    case MUSTER_ARMOR_BALLISTIC_REINFORCED:
        return 1.5;
    case MUSTER_ARMOR_FERRO_LAMELLOR:
    case MUSTER_ARMOR_ANTI_PENETRATIVE:
        return 1.2;
    case MUSTER_ARMOR_HEAT_DISSIPATING:
        return 1.1;
    default:
        return 1;
    }
}

static double structure_type_multiplier(MusterStructureType type)
{
    switch (type) {
    case MUSTER_STRUCTURE_INDUSTRIAL:
    case MUSTER_STRUCTURE_COMPOSITE:
        return 0.5;
    case MUSTER_STRUCTURE_REINFORCED:
        return 2;
    default:
        return 1;
    }
}

static double with_blue_shield(const Scoring *scoring, double multiplier)
{
    return scoring_has(scoring, MUSTER_ITEM_BLUE_SHIELD) ? multiplier + BLUE_SHIELD_BONUS : multiplier;
}

/* A limb that is blown off keeps its figures, and none of their worth. */
static bool is_attached(const MusterLocationState *state)
{
    return !(state->flags & (MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF));
}

typedef struct {
    int64_t points[MUSTER_MAX_LOCATIONS];
    unsigned harjel_ii, harjel_iii; /* sets of locations */
} ArmorSurvey;

static void survey_armor(const Scoring *scoring, ArmorSurvey *survey)
{
    const MusterCondition *condition = scoring->condition;

    for (int location = 0; location < scoring->design->location_count; location++) {
        const MusterLocationState *state = &condition->locations[location];

        survey->points[location] = is_attached(state) ? (int64_t)state->armor + state->rear : 0;
    }
    FOR_EACH_RATED (fitting, scoring->design, ROLE_FITTING) {
        int location = fitting->location;

        if (location == MUSTER_NO_LOCATION)
            continue;
        /* Modular armour counts until it is worn through, wherever its location has gone. */
        if (fitting->type == MUSTER_ITEM_MODULAR_ARMOR &&
            condition->mounts[fitting->mount].armor_lost < MUSTER_MODULAR_ARMOR_POINTS)
            survey->points[location] +=
                MUSTER_MODULAR_ARMOR_POINTS - condition->mounts[fitting->mount].armor_lost;
        else if (fitting->type == MUSTER_ITEM_HARJEL_II && scoring_works(scoring, fitting->mount))
            survey->harjel_ii |= 1U << location;
        else if (fitting->type == MUSTER_ITEM_HARJEL_III && scoring_works(scoring, fitting->mount))
            survey->harjel_iii |= 1U << location;
    }
}

/* The points at LOCATION's multipliers. The line is shown for SHOWN_AT. */
static double weigh_plate(const Scoring *scoring, const ArmorSurvey *survey, int location, int64_t points,
                          double value, int shown_at)
{
    const Plate *plate = &scoring->construction->plate[location];
    double multiplier = with_blue_shield(scoring, armor_type_multiplier(plate->type));
    double barrier = plate->bar / 10.0;

    if (survey->harjel_ii & (1U << location))
        multiplier *= 1.1;
    if (survey->harjel_iii & (1U << location))
        multiplier *= 1.2;
    if (scoring->report != NULL)
        scoring_report(scoring,
                       (MusterWorkingLine){MUSTER_TERM_ARMOR, N_("Armour points"), MUSTER_NO_EQUIPMENT,
                                           shown_at, points, multiplier * barrier * value});
    return points * multiplier * barrier;
}

void scoring_add_armor(Scoring *scoring, double value, int extra)
{
    ArmorSurvey survey = {0};
    bool one_by_one;
    int64_t points = extra;
    double weighed = 0;

    survey_armor(scoring, &survey);
    one_by_one = scoring->construction->patchwork || survey.harjel_ii != 0 || survey.harjel_iii != 0;
    for (int location = 0; location < scoring->design->location_count; location++) {
        if (one_by_one)
            weighed +=
                weigh_plate(scoring, &survey, location, survey.points[location] + extra, value, location);
        else
            points += survey.points[location];
    }
    if (!one_by_one)
        weighed = weigh_plate(scoring, &survey, 0, points, value, MUSTER_NO_LOCATION);
    scoring->score->terms[MUSTER_TERM_ARMOR] += weighed * value;
    scoring->score->defensive += weighed * value;
}

void scoring_armor(Scoring *scoring)
{
    scoring_add_armor(scoring, ARMOR_POINT_VALUE, 0);
}

void scoring_add_structure(Scoring *scoring, double multiplier)
{
    double of_type = with_blue_shield(scoring, structure_type_multiplier(scoring->construction->structure));
    int64_t points = 0;
    double value;

    for (int location = 0; location < scoring->design->location_count; location++) {
        if (is_attached(&scoring->condition->locations[location]))
            points += scoring->condition->locations[location].structure;
    }
    value = points * STRUCTURE_POINT_VALUE * of_type * multiplier;
    scoring->score->terms[MUSTER_TERM_STRUCTURE] += value;
    scoring->score->defensive += value;
    if (scoring->report != NULL)
        scoring_report(scoring, (MusterWorkingLine){MUSTER_TERM_STRUCTURE, N_("Structure points"),
                                                    MUSTER_NO_EQUIPMENT, MUSTER_NO_LOCATION, points,
                                                    STRUCTURE_POINT_VALUE * of_type * multiplier});
}

void scoring_structure(Scoring *scoring)
{
    scoring_add_structure(scoring, 1);
}

void scoring_floor_defense(Scoring *scoring)
{
    MusterScore *score = scoring->score;
    double lacking = 1 - score->defensive;

    if (lacking <= 0)
        return;
    scoring_add(scoring,
                lacking <= -score->terms[MUSTER_TERM_EXPLOSIVE] ? MUSTER_TERM_EXPLOSIVE
                                                                : MUSTER_TERM_STRUCTURE,
                N_("Raised to the least rating"), lacking, 1);
    score->defensive = 1;
}
