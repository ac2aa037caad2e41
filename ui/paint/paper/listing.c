#include "config.h"

#include "paint/paper/listing.h"

#include "paint/silhouette/silhouette.h"

#include <glib/gi18n-lib.h>

#define HEADER 46.0
#define COLUMN_HEADINGS 20.0
#define PICTURE 27.0
#define DOTS_TO_A_POINT 9 /* 648 to an inch */
#define INDENT 8.0
#define DEEPEST_INDENT 4

static const double row_heights[] = {
    [ROW_HEADING] = 19, [ROW_UNIT] = 28, [ROW_TASK] = 14.5, [ROW_TOTAL] = 30, [ROW_REMARK] = 12};

static void clear_row(gpointer data)
{
    ListingRow *row = data;

    for (int i = 0; i < LISTING_MAX_COLUMNS; i++)
        g_free(row->cells[i]);
    g_free(row->details[0]);
    g_free(row->details[1]);
}

Listing *listing_new(const char *title, char *subtitle, const ListingColumn *columns)
{
    Listing *listing = g_new(Listing, 1);

    *listing = (Listing){g_strdup(title), subtitle, columns, g_array_new(FALSE, FALSE, sizeof(ListingRow)),
                         g_array_new(FALSE, FALSE, sizeof(guint))};
    g_array_set_clear_func(listing->rows, clear_row);
    return listing;
}

void listing_free(Listing *listing)
{
    g_free(listing->title);
    g_free(listing->subtitle);
    g_array_unref(listing->rows);
    g_array_unref(listing->starts);
    g_free(listing);
}

void listing_add(Listing *listing, ListingRow row)
{
    g_array_append_val(listing->rows, row);
}

/* A heading stays with the first row under it. */
static double height_to_keep(const Listing *listing, guint first)
{
    double height = 0;

    for (guint i = first; i < MIN(listing->rows->len, first + DEEPEST_INDENT); i++) {
        RowKind kind = g_array_index(listing->rows, ListingRow, i).kind;

        height += row_heights[kind];
        if (kind != ROW_HEADING)
            break;
    }
    return height;
}

int listing_paginate(Listing *listing, double height)
{
    double room = 0;

    for (guint i = 0; i < listing->rows->len; i++) {
        if (height_to_keep(listing, i) > room) {
            g_array_append_val(listing->starts, i);
            room = height - HEADER - COLUMN_HEADINGS;
        }
        room -= row_heights[g_array_index(listing->rows, ListingRow, i).kind];
    }
    return (int)listing->starts->len;
}

static int count_columns(const Listing *listing)
{
    int count = 0;

    while (listing->columns[count].heading)
        count++;
    return count;
}

/* It lasts as long as TARGET, to which it belongs. Every row's picture has the same size. */
static cairo_surface_t *figure_image(cairo_surface_t *target, MusterFigure figure, Box box)
{
    static const cairo_user_data_key_t keys[MUSTER_FIGURE_COUNT];
    cairo_surface_t *image = cairo_surface_get_user_data(target, &keys[figure]);

    if (image)
        return image;
    image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(box.width * DOTS_TO_A_POINT),
                                       (int)(box.height * DOTS_TO_A_POINT));
    cairo_surface_set_device_scale(image, DOTS_TO_A_POINT, DOTS_TO_A_POINT);
    cairo_t *cr = cairo_create(image);
    cairo_set_source_rgb(cr, PEN_WHITE, PEN_WHITE, PEN_WHITE);
    cairo_paint(cr);
    muster_silhouette_paint_plain(cr, figure, box.width, box.height);
    cairo_destroy(cr);
    cairo_surface_set_user_data(target, &keys[figure], image, (cairo_destroy_func_t)cairo_surface_destroy);
    return image;
}

static void paint_figure(cairo_t *cr, MusterFigure figure, Box box)
{
    cairo_surface_t *target = cairo_get_target(cr);

    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    /* A PDF holds an image once, however often it is shown. Cairo would trace a recording each time. */
    if (cairo_surface_get_type(target) == CAIRO_SURFACE_TYPE_PDF) {
        cairo_set_source_surface(cr, figure_image(target, figure, box), 0, 0);
        cairo_paint(cr);
    } else {
        muster_silhouette_paint_plain(cr, figure, box.width, box.height);
    }
    cairo_restore(cr);
}

static void paint_marker(const Pen *pen, const ListingRow *row, Box *box)
{
    if (row->kind == ROW_TASK) {
        Box mark = box_cut_left(box, 14);

        pen_pips(pen, box_inset(mark, 0, (mark.height - 10) / 2), (Pips){1, 1, 10, true});
    } else if (row->kind == ROW_UNIT) {
        const MusterDesign *design = row->unit->design;
        Box picture = box_inset(box_cut_left(box, PICTURE), 0, 2);

        if (!design && !row->unit->is_person)
            return;
        picture.width -= PEN_GAP;
        paint_figure(pen->cr,
                     design ? muster_figure_for(design->family, design->motion) : MUSTER_FIGURE_PERSON,
                     picture);
    }
}

static void paint_cell(const Pen *pen, const ListingRow *row, int column, Box cell, Type type)
{
    const char *detail = column < 2 ? row->details[column] : NULL;

    if (detail && *detail) {
        cell = box_inset(cell, 0, 3);
        pen_text(pen, box_cut_bottom(&cell, 9.5), (Type){7, .grey = PEN_DIM}, detail);
    }
    pen_text(pen, cell, type, row->cells[column]);
}

static void paint_row(const Pen *pen, const Listing *listing, const ListingRow *row, Box box)
{
    bool strong = row->kind == ROW_HEADING || row->kind == ROW_TOTAL;
    double size = row->kind == ROW_TOTAL ? 10.5 : row->kind == ROW_TASK ? 8.5 : 9;

    if (row->kind == ROW_REMARK) {
        pen_text(pen, box_inset(box, PEN_PAD, 0), (Type){7.5, .grey = PEN_DIM}, row->cells[0]);
        return;
    }
    if (row->kind == ROW_HEADING)
        pen_fill(pen, box_inset(box, 0, 0.3), row->depth == 0 ? PEN_BAND : (PEN_BAND + PEN_WHITE) / 2);
    else if (row->kind == ROW_TOTAL)
        pen_rule(pen, (Box){box.x, box.y, box.width, 0}, 1, PEN_BLACK);
    else
        pen_rule(pen, box, 0.3, PEN_RULE);

    box = box_inset(box, PEN_PAD, 0);
    box_cut_left(&box, INDENT * MIN(row->depth, DEEPEST_INDENT));
    paint_marker(pen, row, &box);
    for (int i = count_columns(listing) - 1; i > 0; i--) {
        const ListingColumn *column = &listing->columns[i];

        /* The first cell may run on under an empty second one. */
        if (i > 1 || row->cells[i])
            paint_cell(pen, row, i, box_cut_right(&box, column->width),
                       (Type){size, column->alignment, .bold = strong || column->bold});
    }
    box.width -= PEN_GAP;
    paint_cell(pen, row, 0, box, (Type){size, .bold = row->kind != ROW_TASK});
}

static void paint_headings(const Pen *pen, const Listing *listing, Box box)
{
    pen_rule(pen, box, 1, PEN_BLACK);
    box_cut_top(&box, PEN_GAP);
    box = box_inset(box, PEN_PAD, 0);
    for (int i = count_columns(listing) - 1; i >= 0; i--) {
        const ListingColumn *column = &listing->columns[i];

        pen_text(pen, box_cut_right(&box, i ? column->width : box.width),
                 (Type){7.5, column->alignment, .bold = true}, _(column->heading));
    }
}

void listing_paint(const Pen *pen, const Listing *listing, Box box, int page)
{
    const GArray *starts = listing->starts;
    guint end = page + 1 < (int)starts->len ? g_array_index(starts, guint, page + 1) : listing->rows->len;
    Box header = box_cut_top(&box, HEADER);

    pen_text(pen, box_cut_top(&header, 28), (Type){22, .bold = true}, listing->title);
    pen_text(pen, header, (Type){10, .grey = PEN_DIM}, listing->subtitle);
    paint_headings(pen, listing, box_cut_top(&box, COLUMN_HEADINGS));
    box.y += 0.25;
    for (guint i = g_array_index(starts, guint, page); i < end; i++) {
        const ListingRow *row = &g_array_index(listing->rows, ListingRow, i);

        paint_row(pen, listing, row, box_cut_top(&box, row_heights[row->kind]));
    }
}
