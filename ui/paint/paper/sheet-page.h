/* A record sheet: crew and movement, then weapons beside rounds, then any charts, then the locations.
 * Weapons and rounds that do not fit run on to further pages. */
#pragma once

#include "paint/paper/pen.h"

#include <muster/sheet.h>

/* Of the column that holds movement and rounds. */
#define SHEET_SIDE_WIDTH 196.0

/* A line of the list of rounds: a bin's name, its pips, or both. */
typedef struct {
    const MusterSheetTrack *bin;
    bool named;
    int first_pip, pip_count;
} RoundsLine;

typedef struct {
    const MusterUnit *unit; /* borrowed */
    MusterSheet *sheet;
    GArray *rounds; /* RoundsLine */
    Box box;
    double scale;                             /* of rows and pips: below 1 on a crowded sheet */
    bool has_tables;                          /* false if they would crowd the page */
    int most_pips;                            /* a larger amount gets a line to write on */
    int line_count, first_lines, later_lines; /* of the lists: in all, on the first page and on each other */
    double spare;                             /* the height left over on the first page */
} SheetLayout;

/* Needs no font, so it is quick. UNIT must be scored. */
void sheet_layout_init(SheetLayout *layout, const MusterUnit *unit, MusterEdition edition, Box box);
void sheet_layout_clear(SheetLayout *layout);
int sheet_count_pages(const SheetLayout *layout);
void sheet_paint(const Pen *pen, const SheetLayout *layout, int page);

/* sheet-lists.c */
GArray *sheet_list_rounds(const MusterSheet *sheet);
double sheet_line_height(const SheetLayout *layout);
void sheet_paint_lists(const Pen *pen, const SheetLayout *layout, Box box, int first, int count);

/* sheet-body.c */
double sheet_body_height(const SheetLayout *layout);
void sheet_paint_body(const Pen *pen, const SheetLayout *layout, Box box);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SheetLayout, sheet_layout_clear)
