/* The order of the calculation, and what each family changes in it. */
#include "config.h"

#include "engine/rules/value/aero/aero.h"
#include "engine/rules/value/ground/ground.h"
#include "engine/rules/value/mek/mek.h"
#include <libintl.h>
#include <math.h>

#define DRONE_FACTOR 0.95

const FamilySteps *family_steps(MusterFamily family)
{
    static const FamilySteps *const steps[MUSTER_FAMILY_COUNT] = {
        [MUSTER_FAMILY_MEK] = &mek_steps,
        [MUSTER_FAMILY_VEHICLE] = &vehicle_steps,
        [MUSTER_FAMILY_SUPPORT_VEHICLE] = &vehicle_steps,
        [MUSTER_FAMILY_BATTLE_ARMOR] = &battle_armor_steps,
        [MUSTER_FAMILY_INFANTRY] = &infantry_steps,
        [MUSTER_FAMILY_PROTOMEK] = &protomek_steps,
        [MUSTER_FAMILY_FIGHTER] = &fighter_steps,
        [MUSTER_FAMILY_CONVENTIONAL_FIGHTER] = &air_breather_steps,
        [MUSTER_FAMILY_FIXED_WING_SUPPORT] = &air_breather_steps,
        [MUSTER_FAMILY_SMALL_CRAFT] = &fighter_steps,
        [MUSTER_FAMILY_DROPSHIP] = &dropship_steps,
        [MUSTER_FAMILY_JUMPSHIP] = &capital_ship_steps,
        [MUSTER_FAMILY_WARSHIP] = &capital_ship_steps,
        [MUSTER_FAMILY_STATION] = &capital_ship_steps,
        [MUSTER_FAMILY_GUN_EMPLACEMENT] = &emplacement_steps,
        [MUSTER_FAMILY_HANDHELD] = &handheld_steps,
    };

    return steps[family];
}

int muster_round(double value)
{
    double whole = floor(fmin(fmax(value, INT32_MIN), INT32_MAX - 1));

    return (int)whole + (value - whole >= 0.5);
}

void scoring_report(const Scoring *scoring, MusterWorkingLine line)
{
    if (line.what != NULL)
        line.what = dgettext(GETTEXT_PACKAGE, line.what);
    scoring->report(&line, scoring->report_data);
}

void scoring_multiply(Scoring *scoring, MusterTerm term, const char *what, double factor)
{
    scoring->score->terms[term] *= factor;
    *scoring_rating(scoring, term) *= factor;
    if (scoring->report != NULL)
        scoring_report(scoring, (MusterWorkingLine){term, what, MUSTER_NO_EQUIPMENT, MUSTER_NO_LOCATION, 1,
                                                    factor, .is_factor = true});
}

void scoring_skip(Scoring *scoring)
{
}

static void run(Scoring *scoring, ScoringStep own, ScoringStep shared)
{
    (own != NULL ? own : shared)(scoring);
}

static void rate_defense(Scoring *scoring)
{
    const FamilySteps *steps = scoring->steps;

    run(scoring, steps->armor, scoring_armor);
    run(scoring, steps->structure, scoring_structure);
    run(scoring, steps->defensive_equipment, scoring_defensive_equipment);
    run(scoring, steps->explosives, scoring_skip);
    steps->defensive_factor(scoring);
}

static void rate_offense(Scoring *scoring)
{
    const FamilySteps *steps = scoring->steps;

    run(scoring, steps->weapons, scoring_weapons);
    run(scoring, steps->ammunition, scoring_ammunition);
    run(scoring, steps->offensive_equipment, scoring_offensive_equipment);
    run(scoring, steps->tonnage, scoring_skip);
    run(scoring, steps->speed_factor, scoring_speed_factor);
}

void scoring_overall_factor(Scoring *scoring)
{
    if (scoring_has(scoring, MUSTER_ITEM_DRONE_OPERATING_SYSTEM))
        scoring_multiply(scoring, MUSTER_TERM_OVERALL_FACTOR, N_("Drone operating system"), DRONE_FACTOR);
}

void scoring_calculate(Scoring *scoring)
{
    rate_defense(scoring);
    rate_offense(scoring);
    scoring->score->exact = scoring->score->defensive + scoring->score->offensive;
    run(scoring, scoring->steps->overall_factor, scoring_overall_factor);
}

static void take_stated_value(Scoring *scoring)
{
    scoring_add(scoring, MUSTER_TERM_STRUCTURE, N_("Value stated in the design's file"),
                scoring->design->stated_bv, 1);
    scoring->score->exact = scoring->score->defensive;
}

static void start(Scoring *scoring, const MusterDesign *design, const MusterCondition *condition,
                  MusterEdition edition)
{
    *scoring = (Scoring){
        .design = design,
        .construction = design->construction,
        .condition = condition,
        .edition = edition,
        .steps = family_steps(design->family),
        .fire_control = 1,
    };
    FOR_EACH_RATED (fitting, design, ROLE_FITTING) {
        if (scoring_works(scoring, fitting->mount) && scoring->working[fitting->type] < UINT8_MAX)
            scoring->working[fitting->type]++;
    }
}

static MusterMovement find_movement(const Scoring *scoring, MovementPurpose purpose)
{
    const MusterDesign *design = scoring->design;
    MusterMovement movement =
        scoring->steps->movement != NULL
            ? scoring->steps->movement(scoring, purpose)
            : (MusterMovement){design->walk, running_points(design->walk), design->jump};

    if (movement.boosted_run < movement.run)
        movement.boosted_run = movement.run;
    return movement;
}

MusterMovement muster_movement(const MusterDesign *design, const MusterCondition *condition,
                               MusterEdition edition)
{
    Scoring scoring;

    start(&scoring, design, condition, edition);
    return find_movement(&scoring, MOVEMENT_ACTUAL);
}

void muster_score_explain(const MusterDesign *design, const MusterCondition *condition, MusterEdition edition,
                          MusterScore *score, MusterWorkingFunc report, void *data)
{
    Scoring scoring;

    *score = (MusterScore)SCORE_START;
    start(&scoring, design, condition, edition);
    scoring.score = score;
    scoring.report = report;
    scoring.report_data = data;
    scoring.movement = find_movement(&scoring, MOVEMENT_FOR_VALUE);
    run(&scoring, scoring.steps->begin, scoring_skip);
    run(&scoring, design->stated_bv > 0 ? take_stated_value : scoring.steps->calculate, scoring_calculate);
    score->bv = muster_round(score->exact);
}

void muster_score(const MusterDesign *design, const MusterCondition *condition, MusterEdition edition,
                  MusterScore *score)
{
    muster_score_explain(design, condition, edition, score, NULL, NULL);
}

int muster_condition_value(const MusterCondition *condition, const MusterDesign *design,
                           MusterEdition edition)
{
    MusterScore score;

    muster_score(design, condition, edition, &score);
    return score.bv;
}
