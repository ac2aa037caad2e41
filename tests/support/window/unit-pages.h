/* Works the Damage and Ammunition pages, and reads the Value panel. */
#pragma once

#include "pages/common/slider.h"
#include "paint/bars.h"
#include "support/window/window.h"

#define TEST_ENTITY(chassis, model) \
    "<entity chassis=\"" chassis "\" model=\"" model "\"><pilot gunnery=\"4\" piloting=\"5\"/></entity>\n"

/* Opens a list of ENTITIES at that unit page, once the library is ready. */
MusterWindow *test_pages_open(const char *page, const char *entities);
/* The same on the corpus's install, for every window of the program. NULL, after skipping, without one. */
MusterWindow *test_pages_open_on_install(const char *page, const char *entities);
void test_pages_show(MusterWindow *window, const char *page);

const MusterUnit *test_pages_unit(MusterWindow *window);
/* Undoes everything, and returns how many steps that took. */
int test_pages_undo_all(MusterWindow *window);
/* Activates an action of the first widget of that type. The rest is as for gtk_widget_activate_action(). */
#define TEST_PAGES_ACT(window, type, ...)                                                     \
    G_STMT_START                                                                              \
    {                                                                                         \
        g_assert_true(gtk_widget_activate_action(test_find_type(window, type), __VA_ARGS__)); \
        test_wait_for_frame(window);                                                          \
    }                                                                                         \
    G_STMT_END

/* All borrowed. Each fails the test if it cannot be seen. */

/* What holds the first label that contains TITLE, out to the nearest that also holds a slider. */
GtkWidget *test_pages_card(MusterWindow *window, const char *title);
MusterSlider *test_pages_slider(MusterWindow *window, const char *title, const char *label);
GtkRange *test_slider_range(MusterSlider *slider);
void test_slider_type(MusterSlider *slider, const char *text);
GtkWidget *test_pages_slot(MusterWindow *window, const char *name);

/* The large figure, or -1 if it shows none. */
int test_pages_figure(MusterWindow *window);
/* Fails the test unless they sum to the change that is shown over them. */
const MusterBars *test_pages_bars(MusterWindow *window);

/* Opens the Wear dialog from the Damage page, and finds a widget in it by its id. Both borrowed. */
gpointer test_wear_open(void);
gpointer test_wear_part(gpointer dialog, const char *id);
