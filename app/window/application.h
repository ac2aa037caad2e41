/* Decides which window a list opens in, and owns what the windows share. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_APPLICATION (muster_application_get_type())
G_DECLARE_FINAL_TYPE(MusterApplication, muster_application, MUSTER, APPLICATION, AdwApplication)

MusterApplication *muster_application_new(GSettings *settings);

G_END_DECLS
