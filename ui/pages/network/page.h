/* The unit page for C3 and its kin: the unit's network, and whom it could link to. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_NETWORK_PAGE (muster_network_page_get_type())
G_DECLARE_FINAL_TYPE(MusterNetworkPage, muster_network_page, MUSTER, NETWORK_PAGE, AdwBin)

GtkWidget *muster_network_page_new(MusterSession *session);

G_END_DECLS
