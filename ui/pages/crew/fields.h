/* The numbers of a crew and its deployment, read from and written to all of the selection. */
#pragma once

#include "session/session.h"

typedef enum {
    MUSTER_SHOWN_AS_SKILL,
    MUSTER_SHOWN_AS_WOUNDS,
    MUSTER_SHOWN_AS_NUMBER,
    MUSTER_SHOWN_AS_SWITCH,
    MUSTER_SHOWN_AS_ZONE,
} MusterFieldLook;

typedef enum {
    MUSTER_PART_SKILLS,
    MUSTER_PART_STATE,
    MUSTER_PART_EDGE,
    MUSTER_PART_ROLE_PLAYING,
    MUSTER_PART_DEPLOYMENT,
    MUSTER_PART_COUNT,
} MusterFieldPart;

typedef enum {
    MUSTER_OF_SEAT, /* its number is a MusterSeatNumber; that of the others is a MusterUnitNumber */
    MUSTER_OF_CREW,
    MUSTER_OF_UNIT,
} MusterFieldOwner;

typedef struct {
    MusterFieldPart part;
    MusterFieldLook look;
    const char *title; /* untranslated */
    MusterFieldOwner owner;
    int number;
    int least, most;
    const char *hint; /* untranslated, or NULL */
} MusterCrewField;

/* Ends with a NULL title. */
extern const MusterCrewField muster_crew_fields[];

typedef struct {
    int count;       /* of the selected units that have the field */
    int value;       /* the current unit's, or the first one's if it has none */
    int least, most; /* these differ if the values are mixed */
    int nonzero;     /* how many of them are not 0 */
} MusterSpread;

gboolean muster_crew_field_is(const MusterCrewField *field, MusterSeatNumber number);
MusterSpread muster_crew_field_read(const MusterCrewField *field, MusterSession *session, int seat);
/* Writes with one STEP_KEY, which may be NULL, make one undo step. A refusal becomes a toast. */
void muster_crew_field_write(const MusterCrewField *field, MusterSession *session, int seat, int value,
                             const char *step_key);
