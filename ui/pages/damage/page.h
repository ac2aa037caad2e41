/* The Damage page of the current unit.
 *
 * Actions: damage.repair-all, damage.strip-armor, and damage.select with a location's number. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_DAMAGE_PAGE (muster_damage_page_get_type())
G_DECLARE_FINAL_TYPE(MusterDamagePage, muster_damage_page, MUSTER, DAMAGE_PAGE, AdwBin)

GtkWidget *muster_damage_page_new(MusterSession *session);

G_END_DECLS
