/* Roster, view and value side by side. Without room for three columns, the value goes under the roster. */
#pragma once

#include <gtk/gtk.h>

/* A window of less than this width is laid out for half a screen. */
#define MUSTER_NARROW_WIDTH 940

#define MUSTER_TYPE_PANES (muster_panes_get_type())
G_DECLARE_FINAL_TYPE(MusterPanes, muster_panes, MUSTER, PANES, GtkWidget)

/* ROSTER and VALUE may be hidden. */
GtkWidget *muster_panes_new(GtkWidget *roster, GtkWidget *view, GtkWidget *value);
/* With no value showing, the roster may go when the view needs its room, so that the window can be tiled. */
void muster_panes_let_roster_yield(MusterPanes *self, gboolean yields);
