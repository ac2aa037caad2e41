/* Some or all of a force as a list under headings, for paper or a chat. */
#pragma once

#include <muster/force.h>

MUSTER_BEGIN_DECLS

typedef struct {
    const MusterUnit *unit; /* NULL on a heading */
    const char *heading;    /* a section or a lance */
    int depth;
    MusterTotals totals; /* of the listed units under it, or of its one unit */
} MusterRosterLine;

/* The MusterRosterLines of those UNITS, or of all if that is NULL. They borrow from FORCE. TOTALS gets their
 * sum, which leaves out a record's salvage, allies and losses if any survivor is among them. Caller unrefs.
 */
GArray *muster_roster_list(const MusterForce *force, const int *units, int count, MusterTotals *totals);
/* Whether it left any of those LINES out. */
bool muster_roster_totals_only_survivors(const GArray *lines);

/* The caller frees each of these. */

/* Plain lines that need no fixed-width font. */
char *muster_roster_dup_text(const MusterForce *force, const int *units, int count, const char *title);
/* "4 units, 240 tons". */
char *muster_totals_dup_size(const MusterTotals *totals);
/* "Morgan “Anvil”"; empty for a crew with no name. */
char *muster_seat_dup_name(const MusterSeat *seat);
/* "3/4", as its value is reckoned; empty if it has no crew. */
char *muster_unit_dup_skills(const MusterUnit *unit);
/* "Mek · 75 tons · Clan · Sniper". */
char *muster_design_dup_kind(const MusterDesign *design);

MUSTER_END_DECLS
