/* The player's ammunition presets: applies one to the selection, saves the current unit's, or deletes one.
 *
 * Actions: presets.apply (u, a position), presets.delete (u), presets.save. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_PRESETS_POPOVER (muster_presets_popover_get_type())
G_DECLARE_FINAL_TYPE(MusterPresetsPopover, muster_presets_popover, MUSTER, PRESETS_POPOVER, GtkPopover)

/* SESSION must outlive it. */
GtkWidget *muster_presets_popover_new(MusterSession *session);

G_END_DECLS
