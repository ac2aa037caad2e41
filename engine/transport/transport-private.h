/* What the files of transport share. */
#pragma once

#include "engine/force/force-private.h"

#include <muster/transport.h>

/* In the order in which a passenger prefers them, which leaves the holds that suit more kinds for others. */
typedef enum {
    HOLD_BATTLE_ARMOR_BAY,
    HOLD_HANDLES,
    HOLD_INFANTRY_BAY,
    HOLD_TROOP_SPACE,
    HOLD_MEK_BAY,
    HOLD_FIGHTER_BAY,
    HOLD_SMALL_CRAFT_BAY,
    HOLD_LIGHT_VEHICLE_BAY,
    HOLD_HEAVY_VEHICLE_BAY,
    HOLD_SUPERHEAVY_VEHICLE_BAY,
    HOLD_PROTOMEK_BAY,
    HOLD_DROPSHUTTLE_BAY,
    HOLD_COLLAR,
    HOLD_CLAMPS,
    HOLD_PROTOMEK_CLAMPS,
} HoldKind;

typedef struct Stowage Stowage;

typedef struct {
    MusterHold shown;
    HoldKind kind;
    Stowage *owner;
    bool recorded; /* a .mul lists its passengers */
} Hold;

/* The passengers that every carrier would treat alike. A force has few such, however long it is. */
typedef struct {
    const Stowage *example;
    const GPtrArray *suited; /* the units with a hold of a kind that takes them, fastest first */
    GPtrArray *willing;      /* of the first `asked` of those, the ones with room */
    guint asked;
} Demand;

/* One unit, as a carrier and as a passenger. */
struct Stowage {
    const Unit *unit;
    const MusterDesign *design; /* NULL unless it is a machine or troops of a known design */
    Hold *holds;
    int hold_count;
    unsigned kinds; /* a bit for the kind of each */
    int *passengers;
    int passenger_count;
    Stowage *carrier;
    Hold *seat;
    int namesake; /* from 1 among the units of its name; 0 if it is the only one */
    double tons;
    double berth_tons; /* what it takes of an infantry bay */
    unsigned suits;    /* a bit for each kind of hold that takes it */
    Demand *demand;
    int pace; /* hexes a round; MUSTER_NEVER if it does not move over the ground */
    MusterMovement movement;
};

struct Manifest {
    Stowage *units;
    int count;
    GArray *holds;
    int *passengers;
    unsigned kinds;      /* a bit for each kind of hold that some unit has */
    unsigned wanted;     /* and for each that would take some unit */
    GPtrArray *machines; /* the units that are neither troops nor people, in order */
    GPtrArray *carriers; /* those with any hold, fastest first */
    GHashTable *demands; /* owns them, by their examples */
    GHashTable *suited;  /* owns their lists, by `suits` */
};

typedef enum {
    ACCEPTED,
    REFUSED_UNKNOWN,
    REFUSED_RING,
    REFUSED_SECTION,
    REFUSED_WRECK,
    REFUSED_COLLAR,
    REFUSED_KIND,
    REFUSED_SHUT,
    REFUSED_FULL,
} Refusal;

static inline int stowage_index(const Stowage *stowage)
{
    return stowage->unit->shown.index;
}

static inline bool stowage_is_troops(const Stowage *stowage)
{
    return stowage->design && (stowage->design->family == MUSTER_FAMILY_INFANTRY ||
                               stowage->design->family == MUSTER_FAMILY_BATTLE_ARMOR);
}

static inline bool stowage_is_machine(const Stowage *stowage)
{
    return !stowage_is_troops(stowage) && !stowage->unit->shown.is_person;
}

static inline bool stowage_has_damaged_collar(const Stowage *stowage)
{
    return stowage->design && stowage->unit->shown.condition->hits[MUSTER_HIT_DOCKING_COLLAR] > 0;
}

static inline bool hold_suits(const Hold *hold, const Stowage *passenger)
{
    return passenger->suits & (1U << hold->kind);
}

/* holds.c */

/* Works out the unit's own figures, and appends its Holds to HOLDS. */
void stowage_survey(Stowage *stowage, const Unit *unit, MusterEdition edition, GArray *holds);
/* In the hold's own measure. */
double hold_space_for(const Hold *hold, const Stowage *passenger);
bool hold_fits(const Hold *hold, const Stowage *passenger);
/* The carrier's pace with that passenger in that hold. */
int hold_laden_pace(const Hold *hold, const Stowage *passenger);
/* The <transportBay> after PREVIOUS, or the first, that describes the hold. */
MusterElement *hold_next_element(const Hold *hold, MusterElement *previous);

/* manifest.c */

Manifest *manifest_new(const MusterForce *force);
void manifest_free(Manifest *manifest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Manifest, manifest_free)
/* The force's own, made when it is first needed. */
const Manifest *force_manifest(const MusterForce *force);

/* Changes the manifest alone. A NULL HOLD puts the passenger on foot. */
void stowage_move(Stowage *passenger, Hold *hold);
/* Whether the passenger could board, or stay aboard. HOLD gets its place, or NULL. */
Refusal stowage_admits(const Stowage *carrier, const Stowage *passenger, Hold **hold);
/* The same for any unit like it that is not aboard, and does not carry the carrier. */
Refusal stowage_has_place(const Stowage *carrier, const Stowage *passenger, Hold **hold);
/* What is wrong with the place that the file gives it. */
Refusal stowage_misfit(const Stowage *passenger);
/* Those with the fewest of KINDS of hold to choose from first, then the heaviest. */
void stowages_sort_by_need(GPtrArray *passengers, unsigned kinds);

/* demands.c */

/* Fills in the carriers, and each unit's demand. */
void manifest_sort_demands(Manifest *manifest);
/* The carrier at POSITION among those with a place for it, fastest first, or NULL. What is found is kept, so
 * nobody may have been moved in the manifest. */
const Stowage *demand_willing_carrier(Demand *demand, guint position);

/* edit.c */

/* Writes where the manifest now has each of MOVED, as one step. */
gboolean transport_write(MusterForce *force, const GPtrArray *moved, const char *label, GError **error);

/* rides.c */

/* Fills SCORES with the passenger's expected damage at each range over its best. */
void stowage_score_ranges(const Stowage *passenger, double *scores, int count);
/* The rounds that HEXES take at PACE: 0 for none, and MUSTER_NEVER if it cannot move. */
int rounds_to_cover(int hexes, int pace);
MusterJourney journey_on_foot(int hexes_to_reach, int pace);
MusterJourney journey_by_ride(int boarding_round, int drop_round);

/* words.c */

/* Caller frees. */
char *refusal_dup_words(Refusal refusal, const Stowage *carrier, const Stowage *passenger);
