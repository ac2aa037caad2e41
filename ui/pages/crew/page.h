/* The unit page for the crews and deployment of the selection. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_CREW_PAGE (muster_crew_page_get_type())
G_DECLARE_FINAL_TYPE(MusterCrewPage, muster_crew_page, MUSTER, CREW_PAGE, AdwBin)

GtkWidget *muster_crew_page_new(MusterSession *session);

G_END_DECLS
