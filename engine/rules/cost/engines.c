/* What engines weigh and cost. */
#include "inventory.h"

#define RATING_STEP 5
#define LARGEST_RATING 500

static const struct {
    double price; /* for each point of rating, on a unit of 75 tons */
    double weight_factor;
    double support_factors[TECH_RATING_COUNT];
} engine_kinds[ENGINE_TYPE_COUNT] = {
    [ENGINE_FUSION] = {5000, 1, {0, 0, 1.5, 1, 0.75, 0.5}},
    [ENGINE_COMBUSTION] = {1250, 2, {0, 3, 2, 1.5, 1.3, 1}},
    [ENGINE_XL] = {20000, 0.5},
    [ENGINE_XXL] = {100000, 1.0 / 3},
    [ENGINE_LIGHT] = {15000, 0.75},
    [ENGINE_COMPACT] = {10000, 1.5},
    [ENGINE_FUEL_CELL] = {3500, 1.2, {0, 0, 1.2, 1, 0.9, 0.7}},
    [ENGINE_FISSION] = {7500, 1.75, {0, 0, 1.75, 1.5, 1.4, 1.3}},
    [ENGINE_MAGLEV] = {0, 0, {0, 0, 0.8, 0.7, 0.6, 0.5}},
    [ENGINE_STEAM] = {0, 0, {4, 3.5, 3, 2.8, 2.6, 2.5}},
    [ENGINE_BATTERY] = {0, 0, {0, 0, 1.5, 1.2, 1, 0.8}},
    [ENGINE_SOLAR] = {0, 0, {0, 0, 5, 4.5, 4, 3.5}},
    [ENGINE_EXTERNAL] = {0, 0, {0, 1.4, 1, 0.8, 0.7, 0.6}},
};

double rated_engine_price(const MusterDesign *design)
{
    const Engine *engine = &design->construction->engine;

    return engine_kinds[engine->type].price * (engine_is_large(engine) ? 2 : 1) * engine->rating *
           design->tons / 75;
}

SupportShares support_shares(const MusterDesign *design)
{
    static const struct Frame {
        double most_medium_tons;
        SupportShares shares[SUPPORT_SIZE_COUNT];
    } wheeled = {80, {{0.12, 0.0025}, {0.15, 0.0075}, {0.18, 0.015}}},
      tracked = {100, {{0.13, 0.006}, {0.15, 0.013}, {0.25, 0.025}}},
      hover = {50, {{0.2, 0.0025}, {0.25, 0.004}, {0.3, 0.008}}},
      rotor = {30, {{0.2, 0.002}, {0.25, 0.0025}, {0.3, 0.004}}},
      ground_effect = {80, {{0.12, 0.003}, {0.15, 0.005}, {0.17, 0.006}}},
      naval = {300, {{0.12, 0.004}, {0.15, 0.007}, {0.15, 0.007}}},
      rail = {300, {{0, 0.003}, {0, 0.004}, {0, 0.005}}},
      airship = {300, {{0, 0.005}, {0, 0.008}, {0, 0.008}}},
      winged = {100, {{0.08, 0.005}, {0.1, 0.01}, {0.15, 0.015}}};
    static const struct Frame *const frames[MUSTER_MOTION_COUNT] = {
        [MUSTER_MOTION_WHEELED] = &wheeled,    [MUSTER_MOTION_TRACKED] = &tracked,
        [MUSTER_MOTION_HOVER] = &hover,        [MUSTER_MOTION_VTOL] = &rotor,
        [MUSTER_MOTION_WIGE] = &ground_effect, [MUSTER_MOTION_NAVAL] = &naval,
        [MUSTER_MOTION_HYDROFOIL] = &naval,    [MUSTER_MOTION_SUBMARINE] = &naval,
        [MUSTER_MOTION_RAIL] = &rail,          [MUSTER_MOTION_MAGLEV] = &rail,
        [MUSTER_MOTION_AIRSHIP] = &airship,
    };
    const struct Frame *frame =
        design->family == MUSTER_FAMILY_FIXED_WING_SUPPORT ? &winged : frames[design->motion];

    if (frame == NULL)
        return (SupportShares){0, 0};
    if (is_small_support_vehicle(design))
        return frame->shares[SUPPORT_SMALL];
    return frame->shares[design->tons > frame->most_medium_tons ? SUPPORT_LARGE : SUPPORT_MEDIUM];
}

static double least_support_engine_tons(const MusterDesign *design)
{
    const MusterConstruction *construction = design->construction;
    const int rating_d = 3;
    double tons = engine_is_nuclear(&construction->engine) ? 5 : 0;

    if (construction->engine.type == ENGINE_FUSION && construction->support.engine_rating >= rating_d)
        tons = 0.25;
    return design->motion == MUSTER_MOTION_HOVER ? fmax(tons, design->tons * 0.2) : tons;
}

static double support_engine_tons(const MusterDesign *design)
{
    const MusterConstruction *construction = design->construction;
    double speed = motion_is_on_rails(design->motion) ? fmax(0, design->walk - 2) : design->walk;
    double factor =
        engine_kinds[construction->engine.type].support_factors[construction->support.engine_rating];
    double tons = support_shares(design).engine * (4 + speed * speed) * factor * design->tons;

    return next_weight_step(design, fmax(tons, least_support_engine_tons(design)));
}

static double standard_engine_tons(int rating)
{
    static const float tons[LARGEST_RATING / RATING_STEP + 1] = {
        0,     0.25, 0.5,   0.5,  0.5,   0.5,  1,     1,    1,    1,     1.5,   1.5,  1.5,  2,     2,
        2,     2.5,  2.5,   3,    3,     3,    3.5,   3.5,  4,    4,     4,     4.5,  4.5,  5,     5,
        5.5,   5.5,  6,     6,    6,     7,    7,     7.5,  7.5,  8,     8.5,   8.5,  9,    9.5,   10,
        10,    10.5, 11,    11.5, 12,    12.5, 13,    13.5, 14,   14.5,  15.5,  16,   16.5, 17.5,  18,
        19,    19.5, 20.5,  21.5, 22.5,  23.5, 24.5,  25.5, 27,   28.5,  29.5,  31.5, 33,   34.5,  36.5,
        38.5,  41,   43.5,  46,   49,    52.5, 56.5,  61,   66.5, 72.5,  79.5,  87.5, 97,   107.5, 119.5,
        133.5, 150,  168.5, 190,  214.5, 243,  275.5, 313,  356,  405.5, 462.5,
    };

    return tons[(int)ceil(fmin(fmax(rating, 0), LARGEST_RATING) / RATING_STEP)];
}

double engine_tons(const MusterDesign *design)
{
    const Engine *engine = &design->construction->engine;
    double tons;

    if (is_support_vehicle(design))
        return support_engine_tons(design);
    tons = next_half_ton(fmax(standard_engine_tons(engine->rating) * engine_kinds[engine->type].weight_factor,
                              engine->type == ENGINE_FISSION ? 5 : 0));
    if (design->family != MUSTER_FAMILY_VEHICLE && design->family != MUSTER_FAMILY_CONVENTIONAL_FIGHTER)
        return tons;
    /* Shielding. */
    if (engine_is_nuclear(engine))
        tons = next_half_ton(tons * 1.5);
    return design->motion == MUSTER_MOTION_HOVER ? fmax(tons, next_half_ton(design->tons / 5)) : tons;
}
