/* How a faction groups its units, and the putting of a proposal into such groups. */
#pragma once

#include "proposal.h"

#define MOST_ECHELONS 8
#define ECHELON_NAME_SIZE 64

typedef struct {
    char name[ECHELON_NAME_SIZE]; /* "Trinary" */
    int tier;                     /* 0 holds units, 1 holds those of tier 0, and so on */
    int size;
} Echelon;

/* The first echelon is the lance, and is the only one of its tier. */
typedef struct {
    int count;
    Echelon echelons[MOST_ECHELONS];
    bool aerospace; /* it is for aerospace units, which never share a lance with others */
} Structure;

static inline bool family_is_aerospace(MusterFamily family)
{
    return family >= MUSTER_FAMILY_FIGHTER && family <= MUSTER_FAMILY_STATION;
}

/* From the faction's rules in the install. Without those, or a FACTION, it is stars if CLAN and else lances.
 */
Structure structure_of(MusterLibrary *library, const MusterFaction *faction, MusterFamily family, int year,
                       bool clan);

Structure structure_of_squadrons(int size);

/* organise.c. Lances that the force has already are filled first. TITLE, which may be NULL, leads the name of
 * the topmost group. USUAL groups the vacancies and the units of its kind, and OTHER the rest. */
void proposal_organise(MusterProposal *proposal, const Structure *usual, const Structure *other,
                       const char *title);
/* When COUNT units are put into lances of SIZE. */
int units_in_last_lance(int count, int size);
