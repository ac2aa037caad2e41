/* One open unit list, as the widgets of its window see it. Every view and unit page is made
 * with it, edits its force, and redraws from its signals.
 *
 * Signals
 *   list-changed        units came, went or moved, or the file, library or edition changed: read it all again
 *   units-changed       (const MusterForceChange *) an edit, undo or redo changed these units
 *   previewed           (const MusterForceChange *) trial values moved; the document is as it was
 *   selection-changed   the selection or the current unit; it follows list-changed if both happen
 *   toast               (AdwToast *) for the window to show
 *   failed              (heading, GError *) likewise
 *   view-requested      (name) likewise
 *   list-requested      (GBytes *, name) likewise
 *   saved               the list was written to its file
 *   event-changed       the event's rules, or where they are kept
 *   edition-chosen      by the player or an event
 *   faction-changed
 *
 * Properties
 *   budget              in battle value; 0 is none
 *   working             a worker has the force: see work.h */
#pragma once

#include "session/library-holder.h"

#include <adwaita.h>
#include <muster/event.h>
#include <muster/force-edit.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_SESSION (muster_session_get_type())
G_DECLARE_FINAL_TYPE(MusterSession, muster_session, MUSTER, SESSION, GObject)

/* On an empty force. */
MusterSession *muster_session_new(MusterLibraryHolder *holder);

/* Borrowed, and never NULL. Ask each time: opening or reloading a file replaces it. */
MusterForce *muster_session_get_force(MusterSession *self);
/* Takes its own reference, and brings it to the session's library and edition. */
void muster_session_set_force(MusterSession *self, MusterForce *force);
/* The edition is the install's until the player picks one with this. */
void muster_session_set_edition(MusterSession *self, MusterEdition edition);
#define MUSTER_NO_EDITION (-1)
/* The MusterEdition that was picked, or MUSTER_NO_EDITION. */
int muster_session_get_chosen_edition(MusterSession *self);

/* All borrowed. The library is NULL until the first one is open. */
MusterLibraryHolder *muster_session_get_holder(MusterSession *self);
MusterLibrary *muster_session_get_library(MusterSession *self);
GSettings *muster_session_get_settings(MusterSession *self);

/* Where the list is kept, or NULL if it was never saved. Borrowed. */
GFile *muster_session_get_file(MusterSession *self);
/* The folder that holds it, or NULL. Caller unrefs. */
GFile *muster_session_dup_folder(MusterSession *self);
/* For titles and suggested file names: "Alpha Lance", without ".mul". Caller frees. */
char *muster_session_dup_name(MusterSession *self);

int muster_session_get_budget(MusterSession *self);
void muster_session_set_budget(MusterSession *self, int budget);

/* The key of the faction that the list is built for, or NULL. Borrowed. */
const char *muster_session_get_faction(MusterSession *self);
void muster_session_set_faction(MusterSession *self, const char *key);

/* The rules that the list is held to, or NULL. Borrowed. */
MusterEvent *muster_session_get_event(MusterSession *self);
/* Takes its own reference. A new cap becomes the budget, and a new edition the session's. */
void muster_session_set_event(MusterSession *self, MusterEvent *event);

/* The selection follows its units through edits. It is empty only while the force is. */

/* The selected unit that the unit pages show, or NULL. Valid until the force next changes. */
const MusterUnit *muster_session_get_current(MusterSession *self);
/* Indexes, in order, ready for the calls of force-edit.h. Caller frees. */
int *muster_session_dup_selection(MusterSession *self, int *count);
int muster_session_count_selected(MusterSession *self);
gboolean muster_session_is_selected(MusterSession *self, const MusterUnit *unit);
/* CURRENT is one of UNITS, or MUSTER_NO_UNIT to leave it if it is among them and else take the first. */
void muster_session_select(MusterSession *self, const int *units, int count, int current);

MusterSkills muster_session_get_default_skills(MusterSession *self);
/* Adds a unit at the player's default skills after the unit AFTER, or at the end if that is MUSTER_NO_UNIT,
 * and selects it. It reports its own failure. */
void muster_session_add_design(MusterSession *self, const MusterDesign *design, int after);
void muster_session_undo(MusterSession *self);
void muster_session_redo(MusterSession *self);

typedef enum {
    MUSTER_FOLLOW_UNITS = 1 << 0,   /* an edit of any unit */
    MUSTER_FOLLOW_CURRENT = 1 << 1, /* an edit of the current unit, or a new selection */
    MUSTER_FOLLOW_PREVIEWS = 1 << 2,
    MUSTER_FOLLOW_BUDGET = 1 << 3,
    MUSTER_FOLLOW_EVENT = 1 << 4,
    MUSTER_FOLLOW_SHOWING = 1 << 5, /* each return to the screen, whether or not anything has changed */
} MusterFollow;

typedef void (*MusterRefreshFunc)(gpointer widget);

/* Calls REFRESH when WIDGET is first shown, on list-changed, and on WHAT. A hidden widget costs nothing: it
 * gets one call when it is next shown. Ends with the widget. */
void muster_session_follow(MusterSession *self, GtkWidget *widget, MusterFollow what,
                           MusterRefreshFunc refresh);

/* Speaking to the player. The text is plain, never markup. */

void muster_session_toast(MusterSession *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* With an Undo button for the edit just made. It goes away at the next edit. */
void muster_session_toast_undo(MusterSession *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* An alert: HEADING is like "Could Not Add the Unit". Does nothing if ERROR is NULL or a cancellation. */
void muster_session_report(MusterSession *self, const char *heading, const GError *error);

/* Shows the view or unit page of that name in window/views.c: "force", "check", "damage". */
void muster_session_show(MusterSession *self, const char *name);
/* Opens BYTES as an unsaved list called NAME, in a window of its own. */
void muster_session_open_list(MusterSession *self, GBytes *bytes, const char *name);

G_END_DECLS
