/* Edits to a force. Each is one undo step of its document, changes as few bytes as it can, and does all that
 * was asked or nothing. An edit that changes nothing succeeds and leaves no step.
 * UNITS and COUNT are a selection: indexes, in any order. For one unit, pass `&index, 1`. */
#pragma once

#include <muster/force.h>

MUSTER_BEGIN_DECLS

/* Makes the edits up to the matching end one undo step, named LABEL. Pairs nest. If KEEP is false, the edits
 * since the matching begin are taken back. */
void muster_force_begin(MusterForce *force, const char *label);
/* The same, but it joins the previous step if that had the same KEY, as keystrokes in one field do. */
void muster_force_begin_merging(MusterForce *force, const char *label, const char *key);
void muster_force_end(MusterForce *force, gboolean keep);

/* Condition. The unit needs a design. */

gboolean muster_force_set_condition(MusterForce *force, int unit, const MusterCondition *condition,
                                    GError **error);

/* CONDITION starts as the unit's own. */
typedef void (*MusterConditionChange)(const MusterUnit *unit, MusterCondition *condition, gconstpointer data);

/* These pass over units without a design. LABEL names the undo step. */
gboolean muster_force_change_conditions(MusterForce *force, const int *units, int count, const char *label,
                                        MusterConditionChange change, gconstpointer data, GError **error);
gboolean muster_force_strip_armor(MusterForce *force, const int *units, int count, GError **error);
gboolean muster_force_empty_bins(MusterForce *force, const int *units, int count, GError **error);
gboolean muster_force_repair_all(MusterForce *force, const int *units, int count, GError **error);
gboolean muster_force_reload_all(MusterForce *force, const int *units, int count, GError **error);

/* Crew. Units that lack the seat are passed over. Empty text removes what was there. */

#define MUSTER_EVERY_SEAT (-1)

/* Gunnery carries the three role-playing skills with it, and each of those keeps gunnery at their mean. */
gboolean muster_force_set_seat_number(MusterForce *force, const int *units, int count, int seat,
                                      MusterSeatNumber field, int value, GError **error);
gboolean muster_force_set_seat_text(MusterForce *force, const int *units, int count, int seat,
                                    MusterSeatText field, const char *text, GError **error);
gboolean muster_force_set_skills(MusterForce *force, const int *units, int count, int seat, int gunnery,
                                 int piloting, GError **error);
/* A NULL FILE removes it. */
gboolean muster_force_set_portrait(MusterForce *force, const int *units, int count, int seat,
                                   const char *category, const char *file, GError **error);
/* VALUE is empty for a plain option, and NULL to take the option away. */
gboolean muster_force_set_option(MusterForce *force, const int *units, int count, MusterOptionList list,
                                 const char *name, const char *value, GError **error);
/* For an OPTION that takes a value. A crew that lacks it gets VALUE if that suits its unit, and otherwise the
 * first that does. One that has it gets VALUE only if it suits and REPLACE is set. */
gboolean muster_force_give_option(MusterForce *force, const int *units, int count, MusterOptionList list,
                                  const MusterOption *option, const char *value, bool replace,
                                  GError **error);

typedef enum {
    MUSTER_UNIT_COMMANDER, /* 0 or 1, as are the next two */
    MUSTER_UNIT_HIDDEN,
    MUSTER_UNIT_EJECTED,
    MUSTER_UNIT_DEPLOYMENT_ROUND,
    MUSTER_UNIT_DEPLOYMENT_ZONE,
    MUSTER_UNIT_EDGE,
    MUSTER_UNIT_INITIATIVE_BONUS,
    MUSTER_UNIT_COMMAND_BONUS,
    MUSTER_UNIT_NUMBER_COUNT,
} MusterUnitNumber;

gboolean muster_force_set_number(MusterForce *force, const int *units, int count, MusterUnitNumber field,
                                 int value, GError **error);

/* A NULL CAMO, or one with no file, removes the unit's own. */
gboolean muster_force_set_camo(MusterForce *force, const int *units, int count, const MusterCamo *camo,
                               GError **error);

/* The list. */

/* Adds a fresh unit with a 4/5 crew after the unit AFTER, in its lance, or at the end if that is
 * MUSTER_NO_UNIT. Returns its index, or MUSTER_NO_UNIT on failure. */
int muster_force_add(MusterForce *force, const MusterDesign *design, int after, GError **error);
/* Each copy follows its original, with fresh ids. Links among the selection are copied and others are not.
 * COPIES, if not NULL, gets the index of each one's copy. */
gboolean muster_force_duplicate(MusterForce *force, const int *units, int count, int *copies, GError **error);
/* Adds the units of another force at the end, or its survivors if it is a record. They keep their text, their
 * lances and the links among them, and get fresh ids only where FORCE already uses theirs. SOURCE needs no
 * library. Returns their indexes (int), or NULL. Caller unrefs. */
GArray *muster_force_merge(MusterForce *force, const MusterForce *source, GError **error);
/* Also removes the links of other units to them. */
gboolean muster_force_remove(MusterForce *force, const int *units, int count, GError **error);
/* Moves them, in their order, in front of the unit BEFORE, or to the end if that is MUSTER_NO_UNIT. Their
 * lances stay as they are. In a record, they join the section of BEFORE, and the end is that of their own. */
gboolean muster_force_move(MusterForce *force, const int *units, int count, int before, GError **error);

/* Lances, by id. */

#define MUSTER_NO_LANCE (-1)

/* Makes a lance of them, inside PARENT or at the top. Returns its id, or MUSTER_NO_LANCE on failure. */
int muster_force_group(MusterForce *force, const int *units, int count, const char *name, int parent,
                       GError **error);
/* MUSTER_NO_LANCE takes them out of every lance. */
gboolean muster_force_set_lance(MusterForce *force, const int *units, int count, int lance, GError **error);
gboolean muster_force_rename_lance(MusterForce *force, int lance, const char *name, GError **error);
/* A lance's camo has no rotation or scale. NULL removes it. */
gboolean muster_force_set_lance_camo(MusterForce *force, int lance, const MusterCamo *camo, GError **error);
/* Makes all of it wear CAMO. A unit keeps a camo of its own only where the lance's cannot give it that look.
 */
gboolean muster_force_dress_lance(MusterForce *force, int lance, const MusterCamo *camo, GError **error);
/* Dissolves one level: what it held passes to its parent. */
gboolean muster_force_ungroup(MusterForce *force, int lance, GError **error);

/* Every unit's index, as a roster lists them: by section, then by lance, with those in none last. Caller
 * frees. */
int *muster_force_dup_roster_order(const MusterForce *force);

typedef struct {
    int anchor; /* the unit to go beside */
    bool after;
    bool regroup; /* into `lance`, which may be MUSTER_NO_LANCE */
    int lance;
} MusterDestination;

/* Moves them to a place in that order. The scattered lances of the anchor and of LEAD, which is one of UNITS,
 * are brought together in the file only if the roster would otherwise come out wrong. */
gboolean muster_force_arrange(MusterForce *force, const int *units, int count, int lead,
                              const MusterDestination *to, GError **error);

/* Every edit of one unit, as text: "gunnery" and "3", or "armor.LT" and "12". */
gboolean muster_force_set(MusterForce *force, int unit, const char *key, const char *value, GError **error);

typedef struct {
    const char *key;     /* "armor.LOCATION" */
    const char *value;   /* "POINTS" */
    const char *meaning; /* translated */
} MusterKeyHelp;

/* Fills HELP, with static strings, for the key at POSITION. False past the last. */
gboolean muster_force_key_help(int position, MusterKeyHelp *help);

MUSTER_END_DECLS
