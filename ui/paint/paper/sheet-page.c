#include "config.h"

#include "paint/paper/sheet-page.h"

#include <glib/gi18n-lib.h>
#include <muster/roster.h>

#define HEADER 38.0
#define VALUE_WIDTH 50.0
#define SEAT 27.0
#define CHART_HEAD 14.0
#define CHART_ROW 9.5
#define CHART_LABEL 76.0
#define WIDEST_COLUMN 22.0
#define LISTS_FRAME (PEN_TITLE + 2 + PEN_GAP)
#define LEAST_LINES 3

/* The first of these that fits is used. */
static const struct {
    double scale;
    int most_pips;
} fits[] = {{1.3, 300},  {1.2, 300}, {1.1, 300},  {1.0, 300},  {0.95, 300}, {0.9, 300},
            {0.85, 300}, {0.8, 300}, {0.76, 300}, {0.72, 300}, {0.72, 130}, {0.72, 60}};

#define FIRST_FIT_OF_A_LONG_SHEET 5
#define FITS_WITH_TABLES 8
#define FITS_WITH_ALL_PIPS (G_N_ELEMENTS(fits) - 2)

static double crew_height(const SheetLayout *layout)
{
    return SEAT * MAX(layout->unit->crew.seat_count, 1);
}

static double chart_height(const MusterSheetChart *chart)
{
    return CHART_HEAD + chart->row_count * CHART_ROW + (chart->row_count == 1 ? 4 : 0);
}

/* The tables stand side by side. */
static double tables_height(const SheetLayout *layout)
{
    GArray *tables = layout->sheet->tables;
    double height = 0;

    for (guint i = 0; layout->has_tables && i < tables->len; i++)
        height = MAX(height, chart_height(&g_array_index(tables, MusterSheetChart, i)) + PEN_GAP);
    return height;
}

/* What the first page leaves for the lines of the lists. */
static double room_for_lines(const SheetLayout *layout)
{
    GArray *charts = layout->sheet->charts;
    double room = layout->box.height - HEADER - crew_height(layout) - 2 * PEN_GAP - LISTS_FRAME;

    for (guint i = 0; i < charts->len; i++)
        room -= chart_height(&g_array_index(charts, MusterSheetChart, i)) + PEN_GAP;
    return room - tables_height(layout) - sheet_body_height(layout);
}

/* Whether one of the fits from FIRST to before END leaves room for that many lines. If none does, the last
 * is left in place. */
static bool fit_lines(SheetLayout *layout, int lines, gsize first, gsize end)
{
    for (gsize i = first; i < end; i++) {
        layout->scale = fits[i].scale;
        layout->most_pips = fits[i].most_pips;
        if (room_for_lines(layout) >= lines * sheet_line_height(layout))
            return true;
    }
    return false;
}

void sheet_layout_init(SheetLayout *layout, const MusterUnit *unit, MusterEdition edition, Box box)
{
    MusterSheet *sheet = muster_sheet_new(unit, edition);

    *layout = (SheetLayout){unit, sheet, sheet_list_rounds(sheet), box};
    layout->line_count = MAX((int)MAX(sheet->weapons->len, layout->rounds->len), LEAST_LINES);
    layout->has_tables = true;
    layout->has_tables = fit_lines(layout, layout->line_count, 0, FITS_WITH_TABLES);
    if (!layout->has_tables && !fit_lines(layout, layout->line_count, 0, FITS_WITH_ALL_PIPS))
        fit_lines(layout, MIN(layout->line_count, 4 * LEAST_LINES), FIRST_FIT_OF_A_LONG_SHEET,
                  G_N_ELEMENTS(fits));

    double room = room_for_lines(layout), line = sheet_line_height(layout);
    layout->first_lines = CLAMP((int)(room / line), LEAST_LINES, layout->line_count);
    layout->later_lines = (int)((box.height - HEADER - PEN_GAP - LISTS_FRAME) / line);
    layout->spare = room - layout->first_lines * line;
}

void sheet_layout_clear(SheetLayout *layout)
{
    muster_sheet_free(layout->sheet);
    g_array_unref(layout->rounds);
}

int sheet_count_pages(const SheetLayout *layout)
{
    return 1 + (layout->line_count - layout->first_lines + layout->later_lines - 1) / layout->later_lines;
}

static void paint_header(const Pen *pen, const MusterUnit *unit, Box box, int page)
{
    g_autofree char *kind = muster_design_dup_kind(unit->design);
    g_autofree char *adjusted = g_strdup_printf("%'d", unit->value.bv);
    g_autofree char *base = g_strdup_printf("%'d", unit->value.bv_base);
    const char *lance = page > 0 ? _("Continued") : unit->lance ? unit->lance->name : "";

    pen_rule(pen, box, 1.4, PEN_BLACK);
    box_cut_bottom(&box, 4);
    pen_figure(pen, box_inset(box_cut_right(&box, VALUE_WIDTH), 0, 2), PANGO_ALIGN_RIGHT, _("Adjusted BV"),
               adjusted);
    box_cut_right(&box, 2 * PEN_GAP);
    pen_figure(pen, box_inset(box_cut_right(&box, VALUE_WIDTH), 0, 2), PANGO_ALIGN_RIGHT, _("Base BV"), base);
    box_cut_right(&box, PEN_GAP);
    pen_text(pen, box_cut_top(&box, 22), (Type){18, .bold = true}, unit->name);
    pen_print(pen, box, (Type){8.5, .grey = PEN_DIM}, "%s%s%s", kind, *lance ? " · " : "", lance);
}

static void paint_figures(const Pen *pen, const GArray *figures, Box box)
{
    double width = box.width / figures->len;

    pen_frame(pen, box, 0.6, PEN_BLACK);
    box = box_inset(box, 0, (box.height - SEAT) / 2 + 1.5);
    for (guint i = 0; i < figures->len; i++) {
        const MusterSheetFigure *figure = &g_array_index(figures, MusterSheetFigure, i);
        Box cell = box_inset(box_cut_left(&box, width), 2, 0);
        Type small = {6.5, PANGO_ALIGN_CENTER, .grey = PEN_DIM};

        pen_text(pen, box_cut_top(&cell, 9), small, figure->label);
        if (*figure->built) {
            small.alignment = PANGO_ALIGN_LEFT;
            pen_text(pen, box_inset(box_cut_right(&cell, cell.width / 2), 1, 0), small, figure->built);
        }
        pen_text(pen, cell, (Type){12, *figure->built ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_CENTER, .bold = true},
                 figure->value);
    }
}

static void paint_wounds(const Pen *pen, int wounds, Box box)
{
    double width = box.width / MUSTER_DEAD;

    pen_text(pen, box_cut_top(&box, 9), (Type){6.5, .grey = PEN_DIM}, _("Wounds, and roll to stay awake"));
    for (int wound = 1; wound <= MUSTER_DEAD; wound++) {
        Box cell = box_inset(box_cut_left(&box, width), 0, 1.5);
        Type type = {7, PANGO_ALIGN_CENTER, .grey = wound <= wounds ? PEN_WHITE : PEN_BLACK};

        if (wound <= wounds)
            pen_fill(pen, cell, PEN_BLACK);
        pen_frame(pen, cell, 0.5, PEN_BLACK);
        if (wound < MUSTER_DEAD)
            pen_print(pen, cell, type, "%d+", muster_consciousness_roll(wound));
        else
            pen_text(pen, box_inset(cell, 1, 0), type, _("Dead"));
    }
}

static void paint_skill(const Pen *pen, Box *row, const char *label, int skill)
{
    g_autofree char *figure = g_strdup_printf("%d", skill);

    pen_figure(pen, box_cut_right(row, 36), PANGO_ALIGN_CENTER, label, figure);
}

static void paint_seat(const Pen *pen, const SheetLayout *layout, int index, Box row)
{
    const MusterUnit *unit = layout->unit;
    const MusterSeat *seat = &unit->crew.seats[index];
    g_autofree char *name = seat->vacant ? g_strdup(_("Vacant")) : muster_seat_dup_name(seat);

    if (layout->sheet->has_wounds) {
        paint_wounds(pen, seat->numbers[MUSTER_SEAT_WOUNDS], box_cut_right(&row, 114));
        box_cut_right(&row, PEN_GAP);
    }
    if (unit->design->family != MUSTER_FAMILY_PROTOMEK)
        paint_skill(pen, &row, muster_piloting_label(unit->design), seat->numbers[MUSTER_SEAT_PILOTING]);
    paint_skill(pen, &row, _("Gunnery"), seat->numbers[MUSTER_SEAT_GUNNERY]);
    pen_text(pen, box_cut_top(&row, 9), (Type){6.5, .grey = PEN_DIM},
             muster_seat_label(unit->crew.kind, index));
    if (*name)
        pen_text(pen, row, (Type){10, .bold = true}, name);
    else
        pen_rule(pen, box_inset(row, 0, 2), 0.4, PEN_RULE);
}

static void paint_crew(const Pen *pen, const SheetLayout *layout, Box box)
{
    pen_frame(pen, box, 0.6, PEN_BLACK);
    for (int i = 0; i < layout->unit->crew.seat_count; i++)
        paint_seat(pen, layout, i, box_inset(box_cut_top(&box, SEAT), PEN_PAD, 1.5));
}

/* Columns with the same effect share a cell. */
static void paint_chart_row(const Pen *pen, const char *const *cells, int count, Box row)
{
    double width = row.width / count;

    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && g_str_equal(cells[first], cells[end]))
            end++;
        Box span = box_cut_left(&row, (end - first) * width);

        if (*cells[first])
            pen_frame(pen, span, 0.4, PEN_BLACK);
        pen_text(pen, span, (Type){7, PANGO_ALIGN_CENTER}, cells[first]);
    }
}

static void paint_chart(const Pen *pen, const MusterSheetChart *chart, Box box)
{
    box.width = MIN(box.width, CHART_LABEL + chart->column_count * WIDEST_COLUMN);
    Box rest = box, head = box_cut_top(&rest, CHART_HEAD);
    double height = rest.height / chart->row_count, width = (box.width - CHART_LABEL) / chart->column_count;

    pen_fill(pen, head, PEN_BAND);
    pen_text(pen, box_inset(box_cut_left(&head, CHART_LABEL), PEN_PAD, 0), (Type){7.5, .bold = true},
             chart->title);
    for (int i = 0; i < chart->column_count; i++) {
        Box cell = box_cut_left(&head, width);

        pen_frame(pen, cell, 0.4, PEN_BLACK);
        pen_print(pen, cell, (Type){7.5, PANGO_ALIGN_CENTER, .bold = true}, "%d", chart->first + i);
    }
    for (int i = 0; i < chart->row_count; i++) {
        Box row = box_cut_top(&rest, height);

        pen_rule(pen, row, 0.3, PEN_RULE);
        pen_text(pen, box_inset(box_cut_left(&row, CHART_LABEL), PEN_PAD, 0), (Type){6.5},
                 chart->rows[i].label);
        paint_chart_row(pen, chart->rows[i].cells, chart->column_count, row);
    }
    pen_frame(pen, box, 0.6, PEN_BLACK);
}

static void paint_tables(const Pen *pen, const SheetLayout *layout, Box band)
{
    GArray *tables = layout->sheet->tables;
    double width = (band.width - PEN_GAP) / 2;

    for (guint i = 0; layout->has_tables && i < tables->len; i++) {
        const MusterSheetChart *table = &g_array_index(tables, MusterSheetChart, i);
        Box box = box_cut_left(&band, width);

        paint_chart(pen, table, box_cut_top(&box, chart_height(table)));
        box_cut_left(&band, PEN_GAP);
    }
}

static void paint_lists(const Pen *pen, const SheetLayout *layout, Box *page, int first, int count)
{
    Box box = box_cut_top(page, LISTS_FRAME + count * sheet_line_height(layout));

    box_cut_bottom(&box, PEN_GAP);
    sheet_paint_lists(pen, layout, box, first, count);
}

void sheet_paint(const Pen *pen, const SheetLayout *layout, int page)
{
    GArray *charts = layout->sheet->charts;
    Box box = layout->box;

    paint_header(pen, layout->unit, box_cut_top(&box, HEADER), page);
    box_cut_top(&box, PEN_GAP);
    if (page > 0) {
        int first = layout->first_lines + (page - 1) * layout->later_lines;

        paint_lists(pen, layout, &box, first, MIN(layout->later_lines, layout->line_count - first));
        return;
    }

    Box band = box_cut_top(&box, crew_height(layout));
    paint_figures(pen, layout->sheet->figures, box_cut_right(&band, SHEET_SIDE_WIDTH));
    box_cut_right(&band, PEN_GAP);
    paint_crew(pen, layout, band);
    box_cut_top(&box, PEN_GAP);
    paint_lists(pen, layout, &box, 0, layout->first_lines);
    for (guint i = 0; i < charts->len; i++) {
        const MusterSheetChart *chart = &g_array_index(charts, MusterSheetChart, i);

        paint_chart(pen, chart, box_cut_top(&box, chart_height(chart)));
        box_cut_top(&box, PEN_GAP);
    }
    paint_tables(pen, layout, box_cut_top(&box, tables_height(layout)));
    sheet_paint_body(pen, layout, box);
}
