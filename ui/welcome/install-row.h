/* Says which install is in use, or how far reading it has got, and lets the player choose another. */
#pragma once

#include "session/library-holder.h"

#include <adwaita.h>

#define MUSTER_TYPE_INSTALL_ROW (muster_install_row_get_type())
G_DECLARE_FINAL_TYPE(MusterInstallRow, muster_install_row, MUSTER, INSTALL_ROW, AdwActionRow)

GtkWidget *muster_install_row_new(MusterLibraryHolder *holder);

/* "MegaMek 0.50.07". VERSION may be NULL. Caller frees. */
char *muster_install_title(const char *version);
