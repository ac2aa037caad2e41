/* Sentences that the window and the command line must word alike. All are translated; the caller frees them.
 */
#pragma once

#include <glib.h>
#include <muster/cost.h>
#include <muster/decls.h>

MUSTER_BEGIN_DECLS

/* Why a design has no figures. UNKNOWN is the design's own. */
char *muster_design_dup_unscored_reason(const char *unknown);

/* "4 × Medium Laser", and "160,000" or "× 1.25". */
char *muster_cost_line_dup_words(const MusterCostLine *line);
char *muster_cost_line_dup_figure(const MusterCostLine *line);
/* "9,626,000 C-bills". */
char *muster_dup_c_bills(int64_t amount);

MUSTER_END_DECLS
