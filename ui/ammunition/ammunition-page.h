/* The Ammunition page of the current unit. It takes a "session".
 *
 * Actions: ammunition.reload-all, ammunition.empty-all. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_AMMUNITION_PAGE (muster_ammunition_page_get_type())
G_DECLARE_FINAL_TYPE(MusterAmmunitionPage, muster_ammunition_page, MUSTER, AMMUNITION_PAGE, AdwBin)

G_END_DECLS
