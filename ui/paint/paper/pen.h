/* Type, rules and pips in greys. Lengths are in points. */
#pragma once

#include <pango/pangocairo.h>
#include <stdbool.h>

/* Greys, from 0 for black. */
#define PEN_BLACK 0.0
#define PEN_DIM 0.32
#define PEN_RULE 0.68
#define PEN_BAND 0.89
#define PEN_WHITE 1.0

#define PEN_GAP 5.0
#define PEN_TITLE 12.5 /* the height of a panel's title */
#define PEN_PAD 3.5

typedef struct {
    double x, y, width, height;
} Box;

typedef struct {
    cairo_t *cr;
    PangoLayout *layout;
    PangoFontDescription *font;
} Pen;

typedef struct {
    double size; /* text that is too long shrinks from here, and is then cut short */
    PangoAlignment alignment;
    bool bold, italic, struck;
    double grey;
} Type;

void pen_init(Pen *pen, cairo_t *cr);
void pen_clear(Pen *pen);

/* Each takes a strip off one side of BOX and returns it. */
Box box_cut_top(Box *box, double height);
Box box_cut_bottom(Box *box, double height);
Box box_cut_left(Box *box, double width);
Box box_cut_right(Box *box, double width);
Box box_inset(Box box, double across, double down);

/* One line, centred in the box's height. Returns its width. */
double pen_text(const Pen *pen, Box box, Type type, const char *text);
double pen_print(const Pen *pen, Box box, Type type, const char *format, ...) G_GNUC_PRINTF(4, 5);
/* Wrapped, from the top. Returns its height. */
double pen_paragraphs(const Pen *pen, Box box, Type type, const char *text);
/* A small caption over a large figure. */
void pen_figure(const Pen *pen, Box box, PangoAlignment alignment, const char *caption, const char *figure);

void pen_fill(const Pen *pen, Box box, double grey);
void pen_frame(const Pen *pen, Box box, double weight, double grey);
/* Along the bottom of BOX. */
void pen_rule(const Pen *pen, Box box, double weight, double grey);
/* A frame whose title band is black if INVERTED. Returns the room for a title. */
Box pen_panel(const Pen *pen, Box box, bool inverted);

typedef struct {
    int left, full; /* the last ones are filled in as lost */
    double pitch;
    bool square;
} Pips;

/* Pips stand in fives. */
int pips_in_a_row(double width, double pitch);
double pips_width(int count, double pitch);
double pips_height(int count, double width, double pitch);
void pen_pips(const Pen *pen, Box box, Pips pips);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pen, pen_clear)
