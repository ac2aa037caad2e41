/* One finding with its fixes. Activating it selects its unit and shows its line. */
#pragma once

#include "session/session.h"

#include <muster/check.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_FINDING_ROW (muster_finding_row_get_type())
G_DECLARE_FINAL_TYPE(MusterFindingRow, muster_finding_row, MUSTER, FINDING_ROW, AdwPreferencesRow)

/* FINDING is one of FINDINGS, to which it takes its own reference. SESSION outlives it. */
GtkWidget *muster_finding_row_new(MusterSession *session, MusterFindings *findings,
                                  const MusterFinding *finding);

G_END_DECLS
