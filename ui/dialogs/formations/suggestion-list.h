/* The library's designs that would bring a lance nearer to a formation, each with a button that takes it.
 *
 * Actions: suggestions.follow (u, a position). Signals: followed. */
#pragma once

#include "session/session.h"

#include <muster/lineup.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_SUGGESTION_LIST (muster_suggestion_list_get_type())
G_DECLARE_FINAL_TYPE(MusterSuggestionList, muster_suggestion_list, MUSTER, SUGGESTION_LIST, GtkBox)

/* It borrows SESSION and LINEUP until the next call. A NULL LINEUP empties and hides it. */
void muster_suggestion_list_show(MusterSuggestionList *self, MusterSession *session,
                                 const MusterLineup *lineup, const MusterFormation *formation);

G_END_DECLS
