/* One unit of a proposal, with its lock and its re-roll button. It uses the actions "generate.reroll-unit"
 * and "generate.toggle-lock", which take its position. */
#pragma once

#include "session/library-holder.h"

#include <gtk/gtk.h>
#include <muster/generate.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_RECRUIT_ROW (muster_recruit_row_get_type())
G_DECLARE_FINAL_TYPE(MusterRecruitRow, muster_recruit_row, MUSTER, RECRUIT_ROW, GtkListBoxRow)

/* The row is already at POSITION in its list, and is headed by its lance if it is the first of it. */
void muster_recruit_row_show(MusterRecruitRow *self, MusterLibraryHolder *holder,
                             const MusterProposal *proposal, int position);

G_END_DECLS
