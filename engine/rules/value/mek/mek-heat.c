/* The heat that a Mek can spend on its weapons. */
#include "engine/rules/heat.h"
#include "mek.h"

#include <math.h>

#define TOLERATED_HEAT 6
#define AIRMEK_COOLING 3
#define EMERGENCY_COOLING 4
#define ENGINE_HIT_HEAT 5

typedef struct {
    int count; /* without prototypes, which coolant does not reach */
    int cooling;
    bool doubles;
} Sinks;

static void add_sinks(Sinks *sinks, MusterItemType type, int count)
{
    int each = heat_sink_cooling(type);

    sinks->count += type == MUSTER_ITEM_PROTOTYPE_DOUBLE_HEAT_SINK ? 0 : count;
    sinks->cooling += each * count;
    sinks->doubles |= each > 1 && count > 0;
}

/* MegaMek lets a heat sink go on cooling from a limb that is blown off. */
static bool cools(const Scoring *scoring, int mount)
{
    return !muster_condition_mount_lost(scoring->condition, scoring->design, mount,
                                        MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BREACHED);
}

static bool wing_cools(const Scoring *scoring, int mount)
{
    SlotTally slots =
        mek_tally_slots(scoring, MUSTER_ITEM_PARTIAL_WING, MUSTER_MEK_RIGHT_TORSO, MUSTER_MEK_LEFT_TORSO);

    return cools(scoring, mount) && slots.bad < slots.all;
}

static Sinks survey_sinks(const Scoring *scoring)
{
    const MusterConstruction *construction = scoring->construction;
    Sinks sinks = {0};
    bool winged = false;

    add_sinks(&sinks, muster_equipment(construction->heat_sink)->type, construction->mek.engine_heat_sinks);
    FOR_EACH_RATED (fitting, scoring->design, ROLE_FITTING) {
        if (fitting->type == MUSTER_ITEM_PARTIAL_WING)
            winged = winged || wing_cools(scoring, fitting->mount);
        else if (muster_equipment_is(muster_equipment(fitting->equipment), MUSTER_IS_HEAT_SINK) &&
                 cools(scoring, fitting->mount))
            add_sinks(&sinks, fitting->type, 1);
    }
    sinks.cooling += winged ? WING_COOLING : 0;
    return sinks;
}

int mek_cooling(const Scoring *scoring)
{
    return survey_sinks(scoring).cooling;
}

static int dissipation(const Scoring *scoring, Sinks sinks)
{
    int cooling = sinks.cooling;

    if (scoring->construction->mek.myomer == MYOMER_SUPER_COOLED)
        cooling -=
            mek_tally_slots(scoring, MUSTER_ITEM_SUPER_COOLED_MYOMER, 0, scoring->design->location_count - 1)
                .bad *
            (sinks.doubles ? 2 : 1);
    if (scoring_has(scoring, MUSTER_ITEM_RADICAL_HEAT_SINK))
        cooling += (int)ceil(sinks.count * RADICAL_COOLING);
    return cooling > 0 ? cooling : 0;
}

static int engine_jump_heat(const Engine *engine, int points)
{
    return (points > 3 ? points : 3) * (engine->type == ENGINE_XXL ? 2 : 1);
}

static int jump_heat(const Scoring *scoring, int points)
{
    const MusterEquipment *jet = muster_equipment(scoring->construction->mek.jump_jet);
    const Engine *engine = &scoring->construction->engine;

    points -= mek_wing_lift(scoring);
    if (!muster_equipment_is(jet, MUSTER_IS_IMPROVED))
        return engine_jump_heat(engine, points);
    if (!muster_equipment_is(jet, MUSTER_IS_PROTOTYPE))
        return engine_jump_heat(engine, (points + 1) / 2);
    return (int)fmax(6, engine_jump_heat(engine, 2 * points));
}

static int running_heat(const Scoring *scoring)
{
    const MusterConstruction *construction = scoring->construction;

    /* An IndustrialMek that burns fuel is built to move without heating. A BattleMek is not. */
    if (construction->mek.myomer == MYOMER_SUPER_COOLED ||
        (scoring->design->industrial && !engine_is_nuclear(&construction->engine)))
        return 0;
    return construction->engine.type == ENGINE_XXL ? 6 : 2;
}

static int movement_heat(const Scoring *scoring)
{
    int jets, jumping, running;

    if (mek_has_airmek_mode(scoring->design))
        return muster_round(mek_airmek_points(scoring) / 3.0);
    jets = mek_jet_points(scoring, MOVEMENT_FOR_VALUE);
    jumping = jets > 0 ? jump_heat(scoring, jets) : 0;
    running = running_heat(scoring);
    return jumping > running ? jumping : running;
}

static int signature_heat(unsigned systems)
{
    return STEALTH_HEAT *
               __builtin_popcount(systems & (SIGNATURE_STEALTH | SIGNATURE_NULL | SIGNATURE_VOID)) +
           (systems & SIGNATURE_CHAMELEON ? CHAMELEON_HEAT : 0);
}

/* A lost side torso takes its engine slots with it, and each is a hit. */
static int engine_damage_heat(const Scoring *scoring)
{
    const MusterConstruction *construction = scoring->construction;
    int hits = 0;

    if (!engine_is_nuclear(&construction->engine))
        return 0;
    for (int torso = 0; torso < MEK_TORSO_COUNT; torso++)
        hits += __builtin_popcount(mek_bad_slots(scoring, MUSTER_MEK_CENTER_TORSO + torso) &
                                   construction->mek.engine_slots[torso]);
    return hits * ENGINE_HIT_HEAT;
}

static int noted(const Scoring *scoring, const char *what, int heat)
{
    if (heat != 0)
        scoring_note(scoring, MUSTER_TERM_HEAT, what, heat);
    return heat;
}

int mek_heat_efficiency(Scoring *scoring)
{
    const MekConstruction *mek = &scoring->construction->mek;
    Sinks sinks = survey_sinks(scoring);
    int budget = noted(scoring, N_("Heat that any Mek bears"), TOLERATED_HEAT);

    budget += noted(scoring, N_("Heat sinks"), dissipation(scoring, sinks));
    budget += noted(scoring, N_("AirMek mode"), mek_has_airmek_mode(scoring->design) ? AIRMEK_COOLING : 0);
    budget += noted(scoring, N_("Coolant pods"), (sinks.count * mek->coolant_pods + 4) / 5);
    budget += noted(scoring, N_("Emergency coolant"),
                    scoring_has(scoring, MUSTER_ITEM_EMERGENCY_COOLANT) ? EMERGENCY_COOLING : 0);
    budget += noted(scoring, N_("Heat of moving"), -movement_heat(scoring));
    budget += noted(scoring, N_("Heat of stealth systems"), -signature_heat(mek->signatures));
    budget += noted(scoring, N_("Heat of engine hits"), -engine_damage_heat(scoring));
    return budget;
}
