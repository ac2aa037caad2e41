/* The start and end of a drag, which GtkRange does not tell of. A key that repeats counts as a drag too. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum {
    MUSTER_HOLD_UNCHANGED,
    MUSTER_HOLD_BEGUN,
    MUSTER_HOLD_ENDED,
    MUSTER_HOLD_ESCAPED,
} MusterHold;

/* What an event that reaches a scale does to the player's hold on it. */
MusterHold muster_hold_of_event(GdkEvent *event);

/* The wheel then scrolls the page, wherever the pointer rests. */
void muster_ignore_scrolling(GtkWidget *widget);

G_END_DECLS
