/* What the files of the check share. */
#pragma once

#include "engine/force/condition/markup.h"
#include "engine/force/force-private.h"
#include "engine/force/list/ids.h"

#include <muster/check.h>

/* A kind of finding. The effect is marked with N_(), and may be NULL. */
typedef struct {
    const char *code;
    MusterSeverity severity;
    const char *effect;
} Fault;

/* Effects that several faults share. */
#define EFFECT_ABORTS N_("MegaMek stops with an error, and loads no unit of the file.")
#define EFFECT_IGNORED N_("MegaMek ignores it.")

/* muster_element_set() is one. */
typedef void (*StepFunc)(MusterElement *element, const char *attribute, const char *value);

typedef struct {
    StepFunc func; /* NULL for a splice */
    MusterElement *element;
    const char *attribute, *value;
    gsize offset, length; /* what a splice replaces with the value */
} Step;

typedef struct {
    MusterFix shown;
    guint first_step, step_count;
} Fix;

#define MAX_FIXES 4

typedef struct {
    MusterFinding shown;
    const MusterFix *fixes[MAX_FIXES];
} Finding;

struct MusterFindings {
    GPtrArray *findings, *fixes;
    GArray *steps;
    GStringChunk *texts;
    int counts[MUSTER_SEVERITY_COUNT];
    int unlisted; /* those past the limit, which are only counted */
    /* What they are about. It is held so that no other document can take its address. */
    MusterDocument *document;
    guint64 revision;
};

typedef struct {
    MusterFindings *findings;
    const MusterForce *force;
    const Unit *unit;           /* the one being checked, or NULL */
    const MusterDesign *design; /* its own, or NULL */
    bool file_is_newer;         /* than the install */
    GHashTable *near_misses;    /* by the name that was not found */
} Checker;

/* findings.c */

MusterFindings *findings_new(void);
/* Puts them in the order of the file, after the last check. */
void findings_finish(MusterFindings *findings);
/* A copy that lives as long as the findings. NULL for NULL. */
const char *findings_keep(MusterFindings *findings, const char *text);
/* The same for a sentence, which is cut short if a file's text makes it very long. */
const char *findings_keep_sentence(MusterFindings *findings, const char *format, va_list values)
    G_GNUC_PRINTF(2, 0);
void report(Checker *checker, const Fault *fault, MusterElement *element, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void report_line(Checker *checker, const Fault *fault, int line, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* fixes.c. An offer is a fix for the latest finding, and a step belongs to the latest offer. */

typedef enum {
    BY_CHOICE, /* it guesses, or drops something that the file says */
    SAFE,
} Safety;

void offer(Checker *checker, Safety safety, const char *format, ...) G_GNUC_PRINTF(3, 4);
void add_step(Checker *checker, StepFunc func, MusterElement *element, const char *attribute,
              const char *value);
void add_splice(Checker *checker, gsize offset, gsize length, const char *text);
void step_remove(MusterElement *element, const char *attribute, const char *value);
/* Whole offers. A NULL VALUE removes the attribute. */
void offer_value(Checker *checker, Safety safety, MusterElement *element, const char *attribute,
                 const char *value);
void offer_number(Checker *checker, Safety safety, MusterElement *element, const char *attribute, int value);
void offer_removal(Checker *checker, Safety safety, MusterElement *element);

/* values.c */

/* The number that TEXT is meant to be, though it has space around it or ends in ".0". */
bool text_means_int(const char *text, int *number);
/* Whether it has the attribute in any case. One that is only miscapitalised has a finding of its own, and
 * must not be given a default in its place. */
bool element_mentions(MusterElement *element, const char *name);
/* Whether TEXT is WORD but for case and the space around it. */
bool text_means(const char *text, const char *word);

/* The checks. Those without an element look at the checker's unit. */

void check_ill_formed(Checker *checker);
void check_design(Checker *checker);
/* Of ELEMENT and all inside it. */
void check_values(Checker *checker, MusterElement *element);
void check_crew(Checker *checker);
void check_crew_element(Checker *checker, MusterElement *crew);
void check_fittings(Checker *checker);
void check_locations(Checker *checker);
void check_slots(Checker *checker, MusterElement *element, int location);
void check_bin(Checker *checker, MusterElement *entry, int mount);
void check_launcher(Checker *checker, MusterElement *entry, int mount);
void check_bombs(Checker *checker);
void check_lance_chain(Checker *checker);

typedef struct {
    GHashTable *owners[ID_KIND_COUNT], *people; /* the first unit to use each id */
    GHashTable *carriers;                       /* the game ids that passengers name */
    gint64 highest_game_id;
} Register;

void register_init(Register *ids, const MusterForce *force);
void register_clear(Register *ids);
/* Enters the unit's ids in the register. */
void check_ids(Checker *checker, Register *ids);

/* Of every unit. */
void check_old_chains(Checker *checker);
/* Once all are in the register. */
void check_links(Checker *checker, const Register *ids);

static inline void checker_turn_to(Checker *checker, const Unit *unit)
{
    checker->unit = unit;
    checker->design = unit ? unit->shown.design : NULL;
}
