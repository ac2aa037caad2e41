/* Battle value. Plain C: scoring allocates nothing, compares no strings and is safe on any thread. */
#pragma once

#include <muster/condition.h>

MUSTER_BEGIN_DECLS

/* value = (defensive sum x defensive factor + offensive sum x speed factor) x overall factor */
typedef enum {
    MUSTER_TERM_ARMOR,
    MUSTER_TERM_STRUCTURE,
    MUSTER_TERM_GYRO,
    MUSTER_TERM_DEFENSIVE_EQUIPMENT,
    MUSTER_TERM_EXPLOSIVE, /* never positive */
    MUSTER_TERM_DEFENSIVE_FACTOR,
    MUSTER_TERM_WEAPONS, /* at full value */
    MUSTER_TERM_HEAT,    /* what overheating takes from them: never positive */
    MUSTER_TERM_AMMUNITION,
    MUSTER_TERM_OFFENSIVE_EQUIPMENT,
    MUSTER_TERM_TONNAGE,
    MUSTER_TERM_SPEED_FACTOR,
    MUSTER_TERM_OVERALL_FACTOR, /* cockpit, squad size and the like */
    MUSTER_TERM_COUNT,
} MusterTerm;

static inline bool muster_term_is_factor(MusterTerm term)
{
    return term == MUSTER_TERM_DEFENSIVE_FACTOR || term == MUSTER_TERM_SPEED_FACTOR ||
           term == MUSTER_TERM_OVERALL_FACTOR;
}

typedef struct {
    int bv;
    double exact; /* before rounding */
    double defensive, offensive;
    double terms[MUSTER_TERM_COUNT];
} MusterScore;

/* The design's `unknown` must be NULL. */
void muster_score(const MusterDesign *design, const MusterCondition *condition, MusterEdition edition,
                  MusterScore *score);
/* Just its `bv`. */
int muster_condition_value(const MusterCondition *condition, const MusterDesign *design,
                           MusterEdition edition);

/* One line of the full working. */
typedef struct {
    MusterTerm term;
    const char *what;            /* translated; may be NULL beside an item */
    MusterEquipmentId equipment; /* or MUSTER_NO_EQUIPMENT */
    int location;                /* or -1 */
    double base, multiplier;     /* the line is worth their product */
    bool is_factor;              /* it multiplies its term, and does not add to it */
    bool is_note; /* BASE is a figure that other lines rest on, such as running speed; MULTIPLIER is 0 */
} MusterWorkingLine;

typedef void (*MusterWorkingFunc)(const MusterWorkingLine *line, void *data);

/* The same calculation, reporting each line as it goes. */
void muster_score_explain(const MusterDesign *design, const MusterCondition *condition, MusterEdition edition,
                          MusterScore *score, MusterWorkingFunc report, void *data);

typedef struct {
    MusterTerm term;
    int bv;
} MusterBar;

/* The terms that moved, worst loss first. They sum exactly to the difference of the two values. */
typedef struct {
    int count;
    MusterBar bars[MUSTER_TERM_COUNT];
} MusterAttribution;

void muster_attribute(const MusterScore *before, const MusterScore *after, MusterAttribution *attribution);

/* Movement points as the unit really manages them. Aerospace units: safe and maximum thrust. */
typedef struct {
    int walk, run, jump, underwater;
    int boosted_run; /* with MASC or a supercharger; otherwise the same as `run` */
} MusterMovement;

MusterMovement muster_movement(const MusterDesign *design, const MusterCondition *condition,
                               MusterEdition edition);

/* The piloting or anti-Mek skill by which the multiplier is found, for a crew that has PILOTING. It is fixed
 * for ProtoMeks, for troopers who cannot attack Meks, and for platoons that lack the gear. */
int muster_rated_piloting(const MusterDesign *design, const MusterCondition *condition, int piloting);
bool muster_piloting_is_fixed(const MusterDesign *design, const MusterCondition *condition);
typedef struct {
    int gunnery, piloting;
} MusterSkills;

/* Skills are clamped to 0-8. */
double muster_skill_multiplier(int gunnery, int piloting);
/* Halves go up. Every rule rounds through this. */
int muster_round(double value);

/* "0.51", "tw", "core". */
const char *muster_edition_key(MusterEdition edition);
const char *muster_edition_label(MusterEdition edition); /* translated */
/* "armor", "speed_factor": stable, for JSON. */
const char *muster_term_key(MusterTerm term);
const char *muster_term_label(MusterTerm term); /* translated */

MUSTER_END_DECLS
