/* An event's rules: what an organiser allows in a list, kept in a small text file that can be handed round.
 * An event never changes, so any thread may use it; an edit makes a new one. */
#pragma once

#include <muster/check.h>

MUSTER_BEGIN_DECLS

#define MUSTER_EVENT_SUFFIX "muster-event"
#define MUSTER_MAX_EVENT_BYTES 65536
/* The value of a rule that the event does not have. */
#define MUSTER_EVENT_ANY (-1)

/* Each is a number, or MUSTER_EVENT_ANY. */
typedef enum {
    MUSTER_EVENT_MAX_BV,  /* of the whole list, with skills and force bonuses */
    MUSTER_EVENT_EDITION, /* the MusterEdition under which that is counted */
    MUSTER_EVENT_MIN_UNITS,
    MUSTER_EVENT_MAX_UNITS,
    MUSTER_EVENT_TYPES,           /* a bit for each MusterFamily that is allowed */
    MUSTER_EVENT_ONE_PER_CHASSIS, /* 1 */
    MUSTER_EVENT_MAX_YEAR,
    MUSTER_EVENT_MAX_LEVEL, /* a MusterRulesLevel */
    MUSTER_EVENT_TECH_BASE, /* a bit for each MusterEventTech that is allowed */
    MUSTER_EVENT_MAX_JUMP,
    MUSTER_EVENT_MAX_PULSE_WEAPONS, /* on one unit */
    MUSTER_EVENT_BEST_SKILL,        /* the lowest number */
    MUSTER_EVENT_WORST_SKILL,
    MUSTER_EVENT_MAX_SKILL_GAP,
    MUSTER_EVENT_NO_DAMAGE, /* 1 */
    MUSTER_EVENT_RULE_COUNT,
} MusterEventRule;

typedef enum {
    MUSTER_EVENT_TECH_INNER_SPHERE,
    MUSTER_EVENT_TECH_CLAN,
    MUSTER_EVENT_TECH_MIXED,
} MusterEventTech;

typedef struct MusterEvent MusterEvent;

/* One that allows everything. */
MusterEvent *muster_event_new(void);
/* SOURCE names the text in errors. */
MusterEvent *muster_event_parse(GBytes *text, const char *source, GError **error);
MusterEvent *muster_event_load(GFile *file, GError **error);
/* Refuses the name of a unit list. */
gboolean muster_event_save(const MusterEvent *event, GFile *file, GError **error);
/* MUSTER_ERROR_CHANGED if FILE exists and is no longer the text of EVENT. */
gboolean muster_event_check_file(const MusterEvent *event, GFile *file, GError **error);
MusterEvent *muster_event_ref(MusterEvent *event);
void muster_event_unref(MusterEvent *event);

const char *muster_event_text(const MusterEvent *event); /* of its file; borrowed */
const char *muster_event_name(const MusterEvent *event); /* borrowed; empty if it has none */
/* Its name, or "Unnamed event". Borrowed. */
const char *muster_event_title(const MusterEvent *event);
/* EVENT may be NULL, which has no rules. So it may for each question below. */
int muster_event_get(const MusterEvent *event, MusterEventRule rule);
/* The edition that it names, or else FALLBACK. */
MusterEdition muster_event_edition(const MusterEvent *event, MusterEdition fallback);

/* A copy with NAME and a value for each rule. Only the lines that differ are written again, so comments stay.
 * NULL if a value is out of range or two contradict each other. */
MusterEvent *muster_event_edit(const MusterEvent *event, const char *name,
                               const int values[MUSTER_EVENT_RULE_COUNT], GError **error);

/* Cheap questions, for choosing designs and crews. */

bool muster_event_allows_design(const MusterEvent *event, const MusterDesign *design);
/* False if the index alone rules it out. Otherwise ask about its design. */
bool muster_event_may_allow_entry(const MusterEvent *event, const MusterEntry *entry);
/* DESIGN may be NULL. A poor second skill is not held against infantry, ProtoMeks or emplacements. */
bool muster_event_allows_skills(const MusterEvent *event, const MusterDesign *design, int gunnery,
                                int piloting);
/* The first rule on skills that the seat breaks, as a check words it, or NULL. Caller frees. */
char *muster_event_dup_skill_breach(const MusterEvent *event, const MusterUnit *unit, int seat);
/* Chassis with equal keys count as one for MUSTER_EVENT_ONE_PER_CHASSIS. Caller frees. */
char *muster_event_dup_chassis_key(const char *chassis);

/* For muster_check_force() and muster_check_files(). It borrows EVENT, and adds nothing if that is NULL. */
MusterExtraCheck muster_event_extra_check(const MusterEvent *event);

/* The rules in words. */

typedef enum {
    MUSTER_EVENT_NUMBER,
    MUSTER_EVENT_SWITCH,
    MUSTER_EVENT_CHOICE,
    MUSTER_EVENT_SET, /* a bit for each choice */
} MusterEventValueKind;

typedef struct {
    const char *key;   /* in the file and on the command line: "max-bv" */
    const char *label; /* translated: "Battle value cap" */
    MusterEventValueKind kind;
    int min, max; /* of its value */
    int usual;    /* a value to offer first */
    int choice_count;
} MusterEventRuleInfo;

MusterEventRuleInfo muster_event_rule_info(MusterEventRule rule);
const char *muster_event_choice_key(MusterEventRule rule, int choice);   /* static: "clan" */
const char *muster_event_choice_label(MusterEventRule rule, int choice); /* static and translated */
/* Reads a value as a file spells it. "any", or nothing, is MUSTER_EVENT_ANY. */
gboolean muster_event_parse_value(MusterEventRule rule, const char *text, int *value, GError **error);
/* As a file spells it. Caller frees. */
char *muster_event_dup_value(MusterEventRule rule, int value);
/* For people: "6,000", "Mek, Vehicle". Caller frees. */
char *muster_event_dup_value_label(MusterEventRule rule, int value);
/* On one line: "6000 BV · 3 to 6 units · up to 3050". Caller frees. */
char *muster_event_dup_summary(const MusterEvent *event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterEvent, muster_event_unref)

MUSTER_END_DECLS
