/* What the engine knows of kinds of transporter, beyond their public interface. Plain C. */
#pragma once

#include <muster/transporters.h>

static inline bool carry_is_quarters(MusterCarryKind kind)
{
    return kind >= MUSTER_CARRY_CREW_QUARTERS && kind <= MUSTER_CARRY_FIRST_CLASS_QUARTERS;
}

static inline bool carry_is_seating(MusterCarryKind kind)
{
    return kind >= MUSTER_CARRY_PILLION_SEATS && kind <= MUSTER_CARRY_EJECTION_SEATS;
}

static inline bool carry_is_for_people(MusterCarryKind kind)
{
    return carry_is_quarters(kind) || carry_is_seating(kind);
}

/* What one platoon takes of an infantry bay. Mechanised infantry need this for each squad. */
static inline double platoon_berth_tons(MusterPlatoonKind kind)
{
    static const double tons[] = {
        [MUSTER_PLATOON_FOOT] = 5,
        [MUSTER_PLATOON_JUMP] = 6,
        [MUSTER_PLATOON_MOTORIZED] = 7,
        [MUSTER_PLATOON_MECHANIZED] = 8,
    };

    return tons[kind];
}
