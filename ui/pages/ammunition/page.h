/* The Ammunition page of the current unit.
 *
 * Actions: ammunition.reload-all, ammunition.empty-all. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_AMMUNITION_PAGE (muster_ammunition_page_get_type())
G_DECLARE_FINAL_TYPE(MusterAmmunitionPage, muster_ammunition_page, MUSTER, AMMUNITION_PAGE, AdwBin)

GtkWidget *muster_ammunition_page_new(MusterSession *session);

G_END_DECLS
