/* Works the Repairs view. */
#pragma once

#include "support/window/window.h"

typedef struct {
    const char *survivor;  /* the first unit, which needs armour and rounds */
    const char *wreck;     /* a unit that is beyond repair */
    const char *salvage;   /* one that is not */
    const char *words[12]; /* that the view must show; ends with NULL */
    int survivors;
} TestAfterAction;

/* Reviews a post-match record, repairs its first unit, exports, saves, and goes on to the next mission. */
void test_review_after_action(const char *record, const TestAfterAction *expected);

/* Waits for the card of the unit with that name. Borrowed. */
GtkWidget *test_repair_card(MusterWindow *window, const char *name);
/* Ticks off the card's first repair whose title holds TITLE. */
void test_repair_tick(GtkWidget *card, const char *title);
