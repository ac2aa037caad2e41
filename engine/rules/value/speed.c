/* The two factors that movement brings. */
#include "scoring.h"

#include <math.h>

int movement_modifier(int points)
{
    return (points >= 3) + (points >= 5) + (points >= 7) + (points >= 10) + (points >= 18) + (points >= 25);
}

int scoring_best_modifier(const Scoring *scoring, int running)
{
    const MusterMovement *movement = &scoring->movement;
    int jumping = movement->jump > 0 ? movement_modifier(movement->jump) + 1 : 0;

    return larger(running, larger(jumping, movement_modifier(movement->underwater)));
}

void scoring_apply_evasion(Scoring *scoring, int modifier, double bonus)
{
    scoring_note(scoring, MUSTER_TERM_DEFENSIVE_FACTOR, N_("Target movement modifier"), modifier);
    scoring_multiply(scoring, MUSTER_TERM_DEFENSIVE_FACTOR, N_("Hard to hit"), 1 + modifier / 10.0 + bonus);
}

void scoring_apply_modifier(Scoring *scoring, int modifier)
{
    scoring_apply_evasion(scoring, modifier, 0);
}

static int speed_factor_hundredths(int points)
{
    /* The formula below, for the speeds that nearly all units have. */
    static const int16_t usual[] = {44,  54,  65,  77,  88,  100, 112, 124, 137, 150, 163, 176, 189,
                                    202, 216, 230, 244, 258, 272, 286, 300, 315, 329, 344, 359, 374};

    if (points < (int)(sizeof usual / sizeof *usual))
        return usual[larger(points, 0)];
    return muster_round(pow(1 + (points - 5) / 10.0, 1.2) * 100);
}

void scoring_apply_speed(Scoring *scoring, int points)
{
    scoring_note(scoring, MUSTER_TERM_SPEED_FACTOR, N_("Movement points"), points);
    scoring_multiply(scoring, MUSTER_TERM_SPEED_FACTOR, N_("Speed"), speed_factor_hundredths(points) / 100.0);
}

void scoring_speed_factor(Scoring *scoring)
{
    const MusterMovement *movement = &scoring->movement;

    scoring_apply_speed(scoring,
                        movement->boosted_run + (larger(movement->jump, movement->underwater) + 1) / 2);
}
