/* The results, to be put in a scrolled window. It has only the rows that fit, and the results slide through
 * them, so that a keystroke costs the same for ten designs and for ten thousand.
 *
 * Signals
 *   picked   the player chose a result in the list itself */
#pragma once

#include "browser/browser.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_RESULT_LIST (muster_result_list_get_type())
G_DECLARE_FINAL_TYPE(MusterResultList, muster_result_list, MUSTER, RESULT_LIST, GtkWidget)

GtkWidget *muster_result_list_new(MusterBrowser *browser);
/* Lets the arrow and page keys move the selection while the focus is in WIDGET. */
void muster_result_list_take_keys(MusterResultList *self, GtkWidget *widget);

G_END_DECLS
