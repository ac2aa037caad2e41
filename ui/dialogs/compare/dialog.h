#pragma once

#include "session/library-holder.h"

#include <adwaita.h>
#include <muster/compare.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_COMPARE_DIALOG (muster_compare_dialog_get_type())
G_DECLARE_FINAL_TYPE(MusterCompareDialog, muster_compare_dialog, MUSTER, COMPARE_DIALOG, AdwWindow)

/* Takes COMPARISON, whose forces must not change. BEFORE and AFTER name them. */
void muster_compare_dialog_show(GtkWidget *parent, MusterLibraryHolder *holder, MusterComparison *comparison,
                                const char *before, const char *after);

G_END_DECLS
