/* The install, what is wrong in it, and the skills of new units. */
#pragma once

#include "session/library-holder.h"

#include <adwaita.h>

#define MUSTER_TYPE_PREFERENCES (muster_preferences_get_type())
G_DECLARE_FINAL_TYPE(MusterPreferences, muster_preferences, MUSTER, PREFERENCES, AdwPreferencesPage)

void muster_preferences_show(GtkWidget *parent, MusterLibraryHolder *holder);
