/* Where the keyboard focus goes. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Whether WIDGET, which may be NULL, is on show and sensitive. */
gboolean muster_widget_is_usable(GtkWidget *widget);
/* Whether the focus is on WIDGET or inside it. */
gboolean muster_focus_is_in(gpointer widget);

/* Focuses the part of WIDGET where work starts, and returns whether there is one. */
typedef gboolean (*MusterEntranceFunc)(GtkWidget *widget);

/* For a final CLASS, in place of overriding grab_focus(), which would trap Shift+Tab. */
void muster_focus_set_entrance(GtkWidgetClass *class, MusterEntranceFunc entrance);

/* Moves the focus into WIDGET: by its class's entrance, if it has one, and else to the first thing that takes
 * it. A plain AdwBin stands for its child. FALSE, with the focus as it was, if nothing does. */
gboolean muster_focus_enter(gpointer widget);

/* Scrolls the viewport around WIDGET to show all of it, or else its top. */
void muster_scroll_into_view(gpointer widget);

/* An arrow key in DIRECTION moves on from that widget as Tab or Shift+Tab would. */
gboolean muster_focus_step_as_tab(GtkWidget *from, GtkDirectionType direction);
/* For a list whose rows leave the focus to their controls: Up and Down move on as Tab would. */
void muster_focus_step_with_arrows(GtkListBox *list);

G_END_DECLS
