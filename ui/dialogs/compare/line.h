/* One line of a unit's card: its heading, or one of its changes. */
#pragma once

#include "session/library-holder.h"

#include <gtk/gtk.h>
#include <muster/compare.h>

G_BEGIN_DECLS

#define MUSTER_COMPARE_HEADING (-1)

#define MUSTER_TYPE_COMPARE_LINE (muster_compare_line_get_type())
G_DECLARE_FINAL_TYPE(MusterCompareLine, muster_compare_line, MUSTER, COMPARE_LINE, GtkBox)

void muster_compare_line_show(MusterCompareLine *self, MusterLibraryHolder *holder,
                              const MusterUnitDifference *difference, int change);

G_END_DECLS
