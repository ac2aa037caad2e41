/* Times a step in the window: how long until its result is painted, and the longest that the main loop was
 * kept from polling meanwhile. */
#pragma once

#include <gtk/gtk.h>

/* Once the toolkit has started. */
void stalls_init(void);

/* Times the statement that follows and all that it sets off, and prints a row. */
#define MEASURE(step) \
    for (gboolean step_due = (stalls_begin(), TRUE); step_due; step_due = FALSE, stalls_end(step))
void stalls_begin(void);
void stalls_end(const char *step);

/* Runs the main loop until neither it nor any worker has more to do. */
void stalls_settle(void);

/* The worst so far, and how many steps passed the limit. */
void stalls_print_summary(void);
