/* Makes its child, such as a scrolled list, a single stop for Tab. The arrow keys move within it. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_TAB_STOP (muster_tab_stop_get_type())
G_DECLARE_FINAL_TYPE(MusterTabStop, muster_tab_stop, MUSTER, TAB_STOP, AdwBin)

/* Focuses the place where the player left off, and returns whether there is one. */
typedef gboolean (*MusterEnterFunc)(gpointer owner);

/* Without this, Tab arrives at the first thing that takes the focus. OWNER must outlive SELF. */
void muster_tab_stop_set_enter_func(MusterTabStop *self, MusterEnterFunc enter, gpointer owner);

G_END_DECLS
