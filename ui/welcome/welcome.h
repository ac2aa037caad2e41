/* What a window shows before it has a list. */
#pragma once

#include "session/library-holder.h"

#include <adwaita.h>

#define MUSTER_TYPE_WELCOME (muster_welcome_get_type())
G_DECLARE_FINAL_TYPE(MusterWelcome, muster_welcome, MUSTER, WELCOME, AdwBin)

GtkWidget *muster_welcome_new(MusterLibraryHolder *holder);
