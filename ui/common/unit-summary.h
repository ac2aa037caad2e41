/* The few words that a roster has room for. Caller frees each that is not constant. */
#pragma once

#include <muster/force.h>

/* The design's name, or a person's own. It belongs to the unit. */
const char *muster_summarise_name(const MusterUnit *unit);

/* "3/4 · Ada “Ace” Okoro". */
char *muster_summarise_crew(const MusterUnit *unit);

typedef enum {
    MUSTER_HEALTH_WHOLE,
    MUSTER_HEALTH_WORN,
    MUSTER_HEALTH_MAIMED, /* it has lost a location or a crew member */
} MusterHealth;

/* "Armour 72% · 2 critical hits · 1 wound", or why the unit has no value. */
char *muster_summarise_state(const MusterUnit *unit, MusterHealth *health);

/* The icon that stands in for its sprite, or NULL if it has a design to draw. */
const char *muster_summarise_icon(const MusterUnit *unit);

/* "Mek · 100 t · 3/5 MP". */
char *muster_summarise_design(MusterFamily family, double tons, MusterMovement movement);
