/* Works the Crew, Camo and Network pages. */
#pragma once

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
