/* A titled table that runs over as many pages as it needs, repeating its headings. */
#pragma once

#include "paint/paper/pen.h"

#include <muster/force.h>

#define LISTING_MAX_COLUMNS 8

typedef struct {
    const char *heading; /* untranslated; NULL ends a list of them */
    double width;        /* the first column takes what the others leave */
    PangoAlignment alignment;
    bool bold;
} ListingColumn;

typedef enum {
    ROW_HEADING,
    ROW_UNIT, /* with a picture, and a second line under each of its first two cells */
    ROW_TASK, /* with a box to tick */
    ROW_TOTAL,
    ROW_REMARK, /* small, across the page */
} RowKind;

typedef struct {
    RowKind kind;
    int depth;
    const MusterUnit *unit;
    char *cells[LISTING_MAX_COLUMNS], *details[2]; /* owned; may be NULL */
} ListingRow;

typedef struct {
    char *title, *subtitle;
    const ListingColumn *columns;
    GArray *rows;
    GArray *starts; /* the first row of each page, as a guint */
} Listing;

/* Takes over SUBTITLE. */
Listing *listing_new(const char *title, char *subtitle, const ListingColumn *columns);
void listing_free(Listing *listing);
/* Takes over the row's texts. */
void listing_add(Listing *listing, ListingRow row);
/* Returns how many pages it takes. */
int listing_paginate(Listing *listing, double height);
void listing_paint(const Pen *pen, const Listing *listing, Box box, int page);

/* lists.c. Both borrow from FORCE. */
Listing *listing_new_roster(const MusterForce *force, const GArray *units, const char *title);
Listing *listing_new_repairs(const MusterForce *force, const GArray *units, const char *title);
