/* Works the Crew, Camo and Network pages. */
#pragma once

#include "support/mek-text.h"
#include "support/window/unit-pages.h"
#include "widgets/scale-row.h"

void test_select_all(MusterWindow *window);

/* Waits for the roster's totals to show TOTAL and also TEXT, such as what is left of the budget. */
void test_await_total(MusterWindow *window, const char *total, const char *text);

/* These two are borrowed, and fail the test if they cannot be seen. */
MusterScaleRow *test_scale_row(MusterWindow *window, const char *title);
/* The innermost list row with a label that contains TITLE. */
gpointer test_row(MusterWindow *window, const char *title);

/* Takes hold of that slider and moves it through every value up to VALUE. Returns it, still held. */
MusterScaleRow *test_scale_drag(MusterWindow *window, const char *title, int value);
/* The same, and lets go. */
void test_scale_set(MusterWindow *window, const char *title, int value);

/* Searches the picker that can be seen, and takes the first picture. */
void test_pick(MusterWindow *window, const char *words);

/* Adds a design to the scratch install, as CHASSIS with the model "T-1". */
void test_own_mek(const char *chassis, const TestMek *mek);
/* Like test_pages_open(), on that install. */
MusterWindow *test_own_open(const char *page, const char *entities);
/* Goes back to the samples, and closes it. */
void test_own_close(MusterWindow *window);
