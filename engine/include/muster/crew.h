/* A unit's crew, as MegaMek would load it, and the words that a picker offers. */
#pragma once

#include <glib.h>
#include <muster/design.h>

MUSTER_BEGIN_DECLS

#define MUSTER_MAX_SEATS 3
#define MUSTER_MAX_SKILL 8
#define MUSTER_DEFAULT_GUNNERY 4
#define MUSTER_DEFAULT_PILOTING 5
/* This many wounds is death, which a file spells "Dead". */
#define MUSTER_DEAD 6

typedef enum {
    MUSTER_SEAT_GUNNERY,
    MUSTER_SEAT_PILOTING,
    /* The role-playing skills. Each equals gunnery unless the seat `has_split_gunnery`. */
    MUSTER_SEAT_GUNNERY_ENERGY,
    MUSTER_SEAT_GUNNERY_MISSILE,
    MUSTER_SEAT_GUNNERY_BALLISTIC,
    /* A land-air Mek's second set, in the same order. Each defaults to the first set. */
    MUSTER_SEAT_AERO_GUNNERY,
    MUSTER_SEAT_AERO_PILOTING,
    MUSTER_SEAT_AERO_GUNNERY_ENERGY,
    MUSTER_SEAT_AERO_GUNNERY_MISSILE,
    MUSTER_SEAT_AERO_GUNNERY_BALLISTIC,
    MUSTER_SEAT_ARTILLERY,
    MUSTER_SEAT_TOUGHNESS,
    MUSTER_SEAT_WOUNDS, /* 0 to MUSTER_DEAD */
    MUSTER_SEAT_CLAN,   /* 0 or 1 */
    MUSTER_SEAT_NUMBER_COUNT,
} MusterSeatNumber;

typedef enum {
    MUSTER_SEAT_NAME,
    MUSTER_SEAT_CALLSIGN,
    MUSTER_SEAT_GENDER,
    MUSTER_SEAT_PORTRAIT_CATEGORY, /* a folder, ending in a slash */
    MUSTER_SEAT_PORTRAIT_FILE,
    MUSTER_SEAT_ID,
    MUSTER_SEAT_TEXT_COUNT,
} MusterSeatText;

typedef struct {
    int numbers[MUSTER_SEAT_NUMBER_COUNT];
    const char *texts[MUSTER_SEAT_TEXT_COUNT]; /* never NULL; empty when the file is silent */
    bool vacant;                               /* a <crew> lists nobody for it */
    bool discarded;                            /* a bad skill makes MegaMek ignore all that is said of it */
    bool has_split_gunnery;
} MusterSeat;

typedef enum {
    MUSTER_OPTIONS_ABILITIES,
    MUSTER_OPTIONS_EDGE, /* the item "edge" holds the points, and the others are its triggers */
    MUSTER_OPTIONS_IMPLANTS,
    MUSTER_OPTIONS_IMAGING, /* the enhanced-imaging implant, which has a list of its own */
    MUSTER_OPTIONS_COUNT,
} MusterOptionList;

typedef struct {
    MusterCrewKind kind;
    int seat_count; /* 0 on a unit that has no crew */
    MusterSeat seats[MUSTER_MAX_SEATS];
    const char *options[MUSTER_OPTIONS_COUNT]; /* as the file spells them; never NULL */
    int edge;
    int initiative_bonus, command_bonus;
    bool ejected;
} MusterCrew;

/* NULL if the crew lacks the option, else its value, which is empty for a plain one. Caller frees. */
char *muster_crew_dup_option(const MusterCrew *crew, MusterOptionList list, const char *name);
/* The names of the options that it has. Caller frees with g_strfreev. */
char **muster_crew_dup_option_names(const MusterCrew *crew, MusterOptionList list);

/* All of these are static, and translated. */
const char *muster_seat_label(MusterCrewKind kind, int seat); /* "Pilot", "Gunner" */
/* "Piloting", "Driving" or "Anti-Mek". DESIGN may be NULL. */
const char *muster_piloting_label(const MusterDesign *design);

typedef struct {
    const char *name;  /* as a file spells it */
    const char *label; /* pass it to muster_option_label() */
    /* NULL for a plain option. Otherwise it takes a value: one of these, or a weapon if there are none. */
    const char *const *choices;
} MusterOption;

/* The options that MegaMek knows, ending with a NULL name. A file may hold others. */
const MusterOption *muster_options(MusterOptionList list);
const MusterOption *muster_option_find(MusterOptionList list, const char *name);
const char *muster_option_label(const MusterOption *option);
/* Its choices, or those weapons of DESIGN that it suits, as a file spells them and ending with NULL. DESIGN
 * may be NULL. Caller frees the array alone. */
const char **muster_option_list_values(const MusterOption *option, const MusterDesign *design);
/* A choice translated, and any other VALUE as it is. */
const char *muster_option_value_label(const char *value);

#define MUSTER_ZONE_OWNERS (-1)
#define MUSTER_ZONE_LAST 10
/* "north", "any": stable, for the command line. Both are NULL outside the range. */
const char *muster_zone_key(int zone);
const char *muster_zone_label(int zone);

MUSTER_END_DECLS
