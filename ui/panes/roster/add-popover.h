/* Adds units by name. It stays open, so that a whole lance can be typed in. */
#pragma once

#include "session/session.h"

#define MUSTER_TYPE_ADD_POPOVER (muster_add_popover_get_type())
G_DECLARE_FINAL_TYPE(MusterAddPopover, muster_add_popover, MUSTER, ADD_POPOVER, GtkPopover)

GtkWidget *muster_add_popover_new(MusterSession *session);
