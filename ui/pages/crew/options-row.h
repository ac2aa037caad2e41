/* A folded, searchable checklist of the selected crews' abilities, edge triggers or implants. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_OPTIONS_ROW (muster_options_row_get_type())
G_DECLARE_FINAL_TYPE(MusterOptionsRow, muster_options_row, MUSTER, OPTIONS_ROW, AdwExpanderRow)

/* It offers the lists from FIRST to LAST. */
GtkWidget *muster_options_row_new(MusterSession *session, const char *title, MusterOptionList first,
                                  MusterOptionList last);

G_END_DECLS
