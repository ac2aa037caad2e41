/* Where the keyboard focus goes. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Whether the focus is on WIDGET or inside it. */
gboolean muster_focus_is_in(gpointer widget);

/* Moves the focus into WIDGET: where its grab_focus() says, if its class has one, and else to the first thing
 * that takes it. A plain AdwBin stands for its child. FALSE, with the focus as it was, if nothing does. */
gboolean muster_focus_enter(gpointer widget);

/* For a list whose rows leave the focus to their controls: Up and Down move on as Tab would. */
void muster_focus_step_with_arrows(GtkListBox *list);

/* From now on, when the focused widget is hidden, disabled or removed and nothing else takes the focus, it
 * goes to what now stands in that place, or else to the nearest neighbour. GTK would drop it, or skip past.
 */
void muster_focus_keep(GtkWindow *window);

G_END_DECLS
