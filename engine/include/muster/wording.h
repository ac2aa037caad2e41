/* Sentences that the window and the command line must word alike. All are translated; the caller frees them. */
#pragma once

#include <glib.h>
#include <muster/decls.h>

MUSTER_BEGIN_DECLS

/* Why a design has no figures. UNKNOWN is the design's own. */
char *muster_design_dup_unscored_reason(const char *unknown);

MUSTER_END_DECLS
