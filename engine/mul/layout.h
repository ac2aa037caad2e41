/* Where an element goes among the spans, and the white space that comes and goes with it. */
#pragma once

#include "document-private.h"

#define MUL_MAX_INDENT 255

/* The line end and indent before a tag. Both are empty if the tag does not begin its line. */
typedef struct {
    const char *end;
    char indent[MUL_MAX_INDENT + 1];
} MulMargin;

/* Just before one byte of a span, or at its end. */
typedef struct {
    MulSpan *span;
    gsize offset;
} MulPosition;

typedef struct {
    MusterElement *parent, *previous;
    MulPosition position;
    MulMargin margin;        /* of the element once it is placed */
    MulMargin before, after; /* what to write either side of it */
} MulPlacement;

MulMargin mul_margin_of(const MusterElement *element);
/* The line end of the document's first line. */
const char *mul_usual_line_end(const MulReading *reading);

/* Gives a self-closed element an end tag. */
void mul_open_up(MusterElement *element);
/* ANCHOR is not the root, unless PLACE is inside it. Opens up a self-closed parent. */
MulPlacement mul_plan_placement(MusterElement *anchor, MusterPlace place);
/* Links in an element that is new or was taken out. */
void mul_put_in(MusterElement *element, const MulPlacement *placement);
/* Unlinks it, with its line if it has one to itself. */
void mul_take_out(MusterElement *element);

void mul_replace_start_tag(MusterElement *element, const GString *tag);
/* ELEMENT has an end tag and no children. */
void mul_replace_content(MusterElement *element, const GString *content);
