/* What the files of a force share. */
#pragma once

#include "elements.h"
#include "engine/rules/value/force-value.h"

#include <muster/force-edit.h>
#include <muster/network.h>

#define FULL_TURN 360
#define LINKS_PER_COMPUTER 3
#define MAX_CAMO_SCALE 100
#define MAX_PEERS 6
#define NO_GAME_ID (-1)

/* What embedded designs have cost to read. */
typedef struct {
    gsize bytes, items;
} Unpacked;

/* The figures that need only a design, kept because most edits leave that alone. */
typedef struct {
    const MusterDesign *design; /* NULL while they are not known */
    int regular_points;
    MusterEdition edition;
    MusterScore score; /* under that edition, as is the unit's built_gear */
} Built;

/* Tells whether a unit's lists of peers have changed. */
typedef struct {
    guint64 newest;
    int count;
} PeerSets;

typedef struct {
    MusterUnit shown;
    MusterElement *element;
    guint64 revision; /* of the element, when it was read */
    bool stale;       /* it must be read again whatever its revision */
    bool changed;     /* since the watchers were last told */

    char *name, *unscored;
    const MusterDesign *own_design; /* one that the library does not hold */
    char *recipe;                   /* what that was made from */
    Unpacked unpacked;
    MusterCondition *condition; /* as the file has it */
    Built built;
    ForceGear gear, built_gear;
    NetworkGroup network_group;
    double before_skill; /* its value, unrounded */
    unsigned implants;   /* Implants */
    bool off_board;

    /* What it says of others, as the file spells it. */
    const char *chain;
    const char *network_id, *master_id;
    PeerSets peer_sets;
    int carrier_id;

    /* In a C3 network: the units directly below it, by kind, and all of those below it. */
    int slaves, lance_masters, subordinates;
} Unit;

typedef struct {
    Unit *unit;
    MusterCondition *condition; /* NULL while only skills are on trial */
    bool has_skills[MUSTER_MAX_SEATS];
} Preview;

/* Who sits where: see engine/transport. */
typedef struct Manifest Manifest;

struct MusterForce {
    gatomicrefcount references;
    MusterDocument *document;
    MusterLibrary *library;
    MusterEdition edition;

    GPtrArray *units; /* in document order */
    GPtrArray *known; /* owns every unit that there has been, by key less 1, since undo brings them back */
    GHashTable *by_element; /* of those */
    MusterElement *root;
    guint64 revision;
    GPtrArray *touched;    /* the units that have been edited since then, perhaps more than once each */
    bool touched_anywhere; /* or that may not be all that has changed */
    GPtrArray *lances;
    GHashTable *lances_by_id;
    GArray *kills;
    Unpacked unpacked; /* by every known unit */
    MusterTotals totals[MUSTER_SECTION_COUNT];
    SideSums sides[MUSTER_SECTION_COUNT];
    Manifest *manifest; /* NULL until it is needed, and again after each change but a preview */
    void (*free_manifest)(Manifest *manifest);

    Preview preview;
    int open_edits, holds;
    bool list_changed, document_changed;
    GHookList watchers;
};

static inline Unit *force_unit_at(const MusterForce *force, int index)
{
    return g_ptr_array_index(force->units, index);
}

#define FOR_EACH_UNIT(unit, force)                                                     \
    for (Unit * (unit), **cursor = (Unit **)(force)->units->pdata,                     \
                        **end_of_units = cursor ? cursor + (force)->units->len : NULL; \
         cursor != end_of_units && ((unit) = *cursor); cursor++)

/* follow.c */

/* Brings the units up to date with the document, and tells the watchers unless an edit is open. */
void force_follow_document(MusterForce *force);
void force_tell_watchers(MusterForce *force);
/* The document's listener. */
void force_hear_document(MusterChangeKind kind, MusterElement *element, MusterElement *parent,
                         gpointer force);

/* edit.c */

/* The units of a selection, in order and each once. NULL if an index is out of range. Caller unrefs. */
GPtrArray *force_select(const MusterForce *force, const int *units, int count, GError **error);
Unit *force_select_one(const MusterForce *force, int index, GError **error);
/* Ends what muster_force_begin() began: it is kept if OK, and if the document accepts it. */
gboolean force_finish(MusterForce *force, gboolean ok, GError **error);

typedef gboolean (*UnitEdit)(MusterForce *force, Unit *unit, gconstpointer data, GError **error);

/* Applies EDIT to each unit of a selection, as one step. */
gboolean force_edit_each(MusterForce *force, const int *units, int count, const char *label, UnitEdit edit,
                         gconstpointer data, GError **error);
/* Refuses a VALUE outside the range. */
gboolean force_check_range(const char *what, int value, int least, int most, GError **error);

/* preview.c */

/* Drops the trial values, leaving the unit to be read again. */
void force_drop_preview(MusterForce *force);
/* Gives a seat the skills that it would have if these were written to PERSON, which may be NULL. */
void seat_try_skills(MusterSeat *seat, MusterElement *person, int gunnery, int piloting);

/* unit.c */

void unit_read(Unit *unit, MusterForce *force);
void unit_free(Unit *unit);
gboolean unit_check_has_design(const Unit *unit, GError **error);

/* design/find.c */

bool entity_is_support_asset(MusterElement *entity);
bool entity_is_squadron(MusterElement *entity);
void unit_find_design(Unit *unit, MusterForce *force);
void unit_release_design(Unit *unit);

/* value/unit-score.c */

/* Scores a unit as built and as it is. */
void unit_score(Unit *unit, MusterEdition edition);

/* value/totals.c */

/* Both stop at a ceiling, since a list near its limit can be worth more than an int holds. */
void add_points(int *sum, int points);
void totals_add_unit(MusterTotals *sum, const MusterUnit *unit);

/* value/value.c */

/* Works out links, bonuses, skills and totals from the units' scores. */
void force_revalue(MusterForce *force);

/* All of a unit that bears on the others. */
typedef struct {
    MusterTotals part;
    ForceGear gear, built_gear;
    PeerSets peer_sets;
    const char *id, *network_id, *master_id;
    int game_id, carrier_id;
    unsigned implants;
    bool off_board;
} Standing;

Standing unit_standing(const Unit *unit);
/* Does the work of force_revalue() after a change to one unit, or nothing, and is false, if others may
 * follow.
 */
bool force_revalue_alone(MusterForce *force, Unit *unit, const Standing *before);

/* links/resolve.c */

void force_resolve_links(MusterForce *force);
/* The names of the element that lists a unit's peers and of its children. */
const char *peer_set_name(MusterNetworkKind kind);
const char *peer_link_name(MusterNetworkKind kind);

/* list/edit.c */

/* A file that is one bare <entity> has nowhere to put a second, so a <unit> is spliced around it. */
void ensure_list_root(MusterForce *force);
/* The element that holds the player's own units. */
MusterElement *own_list(const MusterForce *force, GError **error);
int index_of_element(const MusterForce *force, MusterElement *entity);

/* lances/read.c */

void force_read_lances(MusterForce *force);
/* The id of one level of a chain, split at its bars, or MUSTER_NO_LANCE if the chain ends there. */
int lance_level_id(char **fields);
/* Whether a lance, or NULL for the top, may have another inside it. */
bool lance_can_hold_another(const MusterLance *lance);

/* camo.c */

/* Gives all the ways of naming no camo, NULL among them, one form. */
MusterCamo camo_normalised(const MusterCamo *camo);
MusterCamo camo_read(MusterElement *entity);

/* lances/edit.c */

void entity_set_lance(MusterElement *entity, const MusterLance *lance);
