/* What the Library view is showing: the filter, its results, and the designs picked from them.
 *
 * Signals
 *   results-changed    (gboolean afresh) the terms or the results. If AFRESH, the player asked for others
 *   selection-changed
 *   compared-changed
 *   design-loaded      one that was peeked at is now at hand */
#pragma once

#include "session/session.h"

#include <muster/filter.h>

G_BEGIN_DECLS

#define MUSTER_MOST_COMPARED 4

#define MUSTER_TYPE_BROWSER (muster_browser_get_type())
G_DECLARE_FINAL_TYPE(MusterBrowser, muster_browser, MUSTER, BROWSER, GObject)

MusterBrowser *muster_browser_new(MusterSession *session);
/* Follows the session's library, edition and budget. A new library is read off the main thread. */
void muster_browser_refresh(MusterBrowser *self);

/* From the next refresh on, the year and types of the session's event become terms of the filter, and
 * its faction is one with the session's. */
void muster_browser_heed_list(MusterBrowser *self);

/* All borrowed. The filter is NULL, and there are no results, until the library has been read. */
MusterSession *muster_browser_get_session(MusterBrowser *self);
MusterLibrary *muster_browser_get_library(MusterBrowser *self);
MusterFilter *muster_browser_get_filter(MusterBrowser *self);
const GPtrArray *muster_browser_get_results(MusterBrowser *self);

void muster_browser_set_text(MusterBrowser *self, const char *text);
/* A NULL FIGURE sorts by name. */
void muster_browser_set_order(MusterBrowser *self, const MusterField *figure, gboolean descending);
/* The figure to show beside each result's value, or NULL. */
const MusterField *muster_browser_get_shown_figure(MusterBrowser *self);
/* As muster_filter_add() and muster_filter_remove(). */
gboolean muster_browser_add_term(MusterBrowser *self, const char *key, const char *value, GError **error);
void muster_browser_remove_term(MusterBrowser *self, const char *key, const char *value);
/* Whether the player chose TERM as a filter, unlike the order and the crew's skill. */
gboolean muster_browser_is_own_term(const MusterFilterTerm *term);
void muster_browser_clear_terms(MusterBrowser *self);
void muster_browser_set_fits_budget(MusterBrowser *self, gboolean fits);
gboolean muster_browser_get_fits_budget(MusterBrowser *self);

/* NULL if there is none. It may no longer be among the results, and then its position is -1. */
const MusterEntry *muster_browser_get_selected(MusterBrowser *self);
int muster_browser_get_position(MusterBrowser *self);
/* POSITION is held within the results. */
void muster_browser_select(MusterBrowser *self, int position);

/* NULL until it has been read, which this starts. Borrowed. */
const MusterDesign *muster_browser_peek_design(MusterBrowser *self, const MusterEntry *entry);
void muster_browser_add_to_force(MusterBrowser *self, const MusterEntry *entry);

/* MusterEntry, in the order of choosing. Borrowed. */
const GPtrArray *muster_browser_get_compared(MusterBrowser *self);
/* One too many takes the place of the oldest. */
void muster_browser_set_compared(MusterBrowser *self, const MusterEntry *entry, gboolean compared);

/* As muster_tags_of(). */
const char *const *muster_browser_get_tags(MusterBrowser *self, const MusterEntry *entry);
/* It saves off the main thread, and reports its own failure. */
void muster_browser_set_tag(MusterBrowser *self, const MusterEntry *entry, gboolean every_model,
                            const char *tag, gboolean present);

G_END_DECLS
