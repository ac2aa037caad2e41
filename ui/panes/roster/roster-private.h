#pragma once

#include "panes/roster/model.h"
#include "panes/roster/roster.h"
#include "panes/roster/row.h"
#include "widgets/tab-stop.h"

struct _MusterRoster {
    GtkBox parent_instance;

    GtkListView *list;
    GtkWidget *scroller;
    MusterTabStop *tab_stop;
    GtkMenuButton *add_button, *menu_button;

    MusterSession *session;
    MusterRosterModel *model;
    GPtrArray *rows;    /* each MusterRosterRow that shows something */
    GPtrArray *waiting; /* those of them that have yet to be brought up to date */
    int destination;    /* the position that the list is jumping to, or -1 */
    GSimpleActionGroup *actions;
    GMenu *menu, *lance_menu;
    GtkPopover *context_menu; /* NULL until it is first needed */
    guint reveal_source, return_source;
};

/* roster-actions.c */
void muster_roster_init_actions(MusterRoster *self);
void muster_roster_update_actions(MusterRoster *self);
void muster_roster_update_lance_menu(MusterRoster *self);

/* roster-drag.c */
void muster_roster_init_drops(MusterRoster *self);
void muster_roster_init_row_drag(MusterRoster *self, MusterRosterRow *row);

/* Selects the row unless it is already part of the selection. */
void muster_roster_include_row(MusterRoster *self, MusterRosterRow *row);
void muster_roster_reveal_selection(MusterRoster *self);
