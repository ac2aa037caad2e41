/* How a widget changes the condition of a unit. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

/* One quantity of a condition, such as the plate of one location. */
typedef struct MusterQuantity MusterQuantity;
struct MusterQuantity {
    void (*set)(const MusterQuantity *quantity, MusterCondition *condition, const MusterDesign *design,
                int value);
    int index;  /* a location, mount, hit or bomb */
    int detail; /* a slot, mark or edition */
};

/* The current unit if it has a design, or NULL. */
const MusterUnit *muster_session_get_machine(MusterSession *session);

/* Sets QUANTITY on the current unit as one undo step, and reports any failure. */
void muster_session_set_quantity(MusterSession *session, MusterQuantity quantity, int value);

typedef gboolean (*MusterUnitsFunc)(MusterForce *force, const int *units, int count, GError **error);
typedef gboolean (*MusterUnitTest)(const MusterUnit *unit, MusterEdition edition);

/* Changes the selection as one undo step, and says so in a toast. DONE is static, and has a %s for the unit's
 * name, or for "3 units". */
void muster_session_change_selection(MusterSession *session, MusterUnitsFunc change, const char *done);
/* Whether TEST holds for a selected unit that has a design. */
gboolean muster_session_any_machine(MusterSession *session, MusterUnitTest test);

/* Alerts the player to a change that failed. Does nothing if ERROR is NULL. */
void muster_session_report_edit(MusterSession *session, const GError *error);

/* Words PAGE for a current unit that has no design, or for none. */
void muster_session_explain_no_machine(MusterSession *session, AdwStatusPage *page);

G_END_DECLS
