/* The Library view: search, filters and results, beside the force that they are added to. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_LIBRARY_VIEW (muster_library_view_get_type())
G_DECLARE_FINAL_TYPE(MusterLibraryView, muster_library_view, MUSTER, LIBRARY_VIEW, AdwBin)

GtkWidget *muster_library_view_new(MusterSession *session);

G_END_DECLS
