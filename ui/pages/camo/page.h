/* The unit page that previews a camo and gives it to the selection or its lance. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_CAMO_PAGE (muster_camo_page_get_type())
G_DECLARE_FINAL_TYPE(MusterCamoPage, muster_camo_page, MUSTER, CAMO_PAGE, GtkBox)

GtkWidget *muster_camo_page_new(MusterSession *session);

G_END_DECLS
