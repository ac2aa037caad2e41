/* A tour of every feature of the window, on lists of one size. */
#pragma once

#include "stalls.h"
#include "support/window/window.h"

typedef struct {
    char *list;   /* in lances, partly damaged and networked */
    char *record; /* the same units after a match */
    char *untidy; /* the same with no lances, and with faults that can be fixed */
    char *folder; /* of many small lists */
} Lists;

/* tour.c */

/* The first that can be seen, in any window. Waits for it. Borrowed. */
gpointer tour_find(GType type);
/* Activates an action that has no parameter. */
void tour_act(gpointer widget, const char *action);
/* Opens a copy, so that each part of the tour starts from the same bytes. */
MusterWindow *tour_open(const char *path);
void tour_show(MusterWindow *window, const char *page);
void tour_select(MusterWindow *window, int first, int count);
void tour_select_all(MusterWindow *window);
/* Selects the first unit that passes TEST, if there is one. */
void tour_select_where(MusterWindow *window, bool (*test)(const MusterForce *force, int unit));
/* A key at a time, with a frame after each. */
void tour_type(gpointer entry, const char *text);
/* Closes the window that holds WIDGET. */
void tour_close(gpointer widget);
void tour_close_dialogs(void);
/* Times the closing of a main window, with all that WORK has built in it. */
void tour_finish(MusterWindow *window, const char *work);

/* The parts. */

void tour_files(const Lists *lists);
void tour_roster(const Lists *lists);
void tour_pages(const Lists *lists);
void tour_library(const Lists *lists);
void tour_check(const Lists *lists);
void tour_repairs(const Lists *lists);
void tour_transport(const Lists *lists);
void tour_campaign(const Lists *lists);
void tour_dialogs(const Lists *lists);
void tour_output(const Lists *lists);
void tour_interruptions(const Lists *lists);
