/* Who can ride in what, who does, and what a ride is worth. A unit's own carrier is its `carrier`. */
#pragma once

#include <muster/force.h>

MUSTER_BEGIN_DECLS

/* One place where a carrier takes units. */
typedef struct {
    const char *key;   /* "troop_space", "clamps": stable, for JSON */
    const char *label; /* translated */
    int number;        /* a bay's `index` in a .mul */
    bool in_tons;      /* otherwise the three figures count units */
    bool improvised;   /* bare hull, to which only a unit with magnetic clamps can cling */
    bool shut;         /* it has lost every door */
    double capacity, lost, used;
} MusterHold;

static inline double muster_hold_room(const MusterHold *hold)
{
    return MAX(hold->capacity - hold->lost - hold->used, 0);
}

/* What these return belongs to the force, and lasts until it next changes. */

int muster_force_hold_count(const MusterForce *force, int unit);
const MusterHold *muster_force_hold(const MusterForce *force, int unit, int position);
/* The units that the file puts aboard, in order, whether or not they fit. */
const int *muster_force_passengers(const MusterForce *force, int carrier, int *count);
/* Where it sits. NULL if it is on foot or does not fit, or if either design is unknown. */
const MusterHold *muster_force_seat(const MusterForce *force, int passenger);

/* Whether it has passengers, or a hold that was built for them. */
bool muster_force_is_carrier(const MusterForce *force, int unit);
/* Whether it is infantry or battle armour, or is aboard, or is of a kind that the force has a hold for. */
bool muster_force_is_passenger(const MusterForce *force, int unit);
/* Whether the two are of kinds that go together at all: troops and any machine, or a unit and a ship with a
 * hold for it. There may still be a refusal. */
bool muster_force_might_ride(const MusterForce *force, int carrier, int passenger);

/* Words, all translated. The caller frees them. */

/* "Badger A #2": units of one name are numbered in order. */
char *muster_force_dup_distinct_name(const MusterForce *force, int unit);
/* "1.5 of 4 t free, 2 t lost". */
char *muster_hold_dup_room(const MusterHold *hold);
/* "Aboard Badger A", "Carries 2 · 1 t free". NULL if there is nothing to say. */
char *muster_force_dup_transport_summary(const MusterForce *force, int unit);
/* Why the unit cannot be where the file puts it, or NULL if it can. */
char *muster_force_dup_misfit(const MusterForce *force, int passenger);

/* Two maps of sixteen hexes, edge to edge. */
#define MUSTER_USUAL_APPROACH 31
#define MUSTER_USUAL_RIDE_LIMIT 40
#define MUSTER_NEVER (-1)

typedef struct {
    int first_shot; /* the round, from 1, or MUSTER_NEVER; then the others are that too */
    int exposed;    /* of the rounds up to and with that one, those in which it can be shot at */
    int sheltered;  /* and the rest */
} MusterJourney;

typedef struct {
    int carrier, passenger;
    bool aboard, can_carry;
    const MusterHold *hold; /* where it sits or would sit, or NULL */
    /* The rest is known only with a hold, and when both move over the ground. */
    bool measured;
    int carrier_pace, passenger_pace; /* hexes a round, the carrier's with this load */
    double speed_ratio;               /* 0 for a passenger that cannot move */
    MusterJourney riding, walking;    /* towards an enemy, starting aboard or beside it */
} MusterRide;

/* The enemy is APPROACH hexes off. */
MusterRide muster_force_ride(const MusterForce *force, int carrier, int passenger, int approach);
/* The passenger's MusterRides: with its own carrier, with those that can take it, fastest first, and with
 * those that cannot. At most LIMIT, unless that is 0. COMPLETE may be NULL. Caller unrefs. */
GArray *muster_force_rides(const MusterForce *force, int passenger, int approach, int limit, bool *complete);
/* Whether any of those is `measured`. */
bool muster_force_has_overland_ride(const MusterForce *force, int passenger);
/* Where it would sit, or the reason for a refusal. Caller frees. */
char *muster_ride_dup_why(const MusterForce *force, const MusterRide *ride);
/* "9× its own speed · 3 rounds under cover". NULL unless it is measured. Caller frees. */
char *muster_ride_dup_worth(const MusterRide *ride);

/* Whether all of a selection could board together. The error says why not. */
gboolean muster_force_can_load(const MusterForce *force, const int *units, int count, int carrier,
                               GError **error);

/* Each of these is one undo step. */

/* They leave their old carriers. Either all board or none does. */
gboolean muster_force_load(MusterForce *force, const int *units, int count, int carrier, GError **error);
gboolean muster_force_unload(MusterForce *force, const int *units, int count, GError **error);
/* Finds seats for the units that are on foot, and leaves the others where they are. Returns how many it
 * seated, or -1. */
int muster_force_assign_seats(MusterForce *force, GError **error);

MUSTER_END_DECLS
