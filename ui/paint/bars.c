#include "config.h"

#include "paint/bars.h"

#include "paint/words.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In lines of text, so that the chart grows with the font. */
#define BAR_HEIGHT 0.42
#define BAR_GAP 0.16
#define ROW_GAP 0.55
#define NOTE_SCALE 0.82

static const char *explain(MusterBar bar)
{
    static const struct {
        const char *loss, *gain;
    } notes[MUSTER_TERM_COUNT] = {
        [MUSTER_TERM_ARMOR] = {N_("Plate shot away"), N_("More plate counts")},
        [MUSTER_TERM_STRUCTURE] = {N_("Frame or troopers lost"), N_("More frame counts")},
        [MUSTER_TERM_GYRO] = {N_("The gyro counts for less"), N_("The gyro counts for more")},
        [MUSTER_TERM_DEFENSIVE_EQUIPMENT] = {N_("Protective gear is out of action"),
                                             N_("More protective gear counts")},
        [MUSTER_TERM_EXPLOSIVE] = {N_("More on board can explode"),
                                   N_("Less on board can explode, so that penalty shrinks")},
        [MUSTER_TERM_DEFENSIVE_FACTOR] = {N_("Slower, so easier to hit"), N_("Faster, so harder to hit")},
        [MUSTER_TERM_WEAPONS] = {N_("Weapons are out of action"), N_("Its weapons count for more")},
        [MUSTER_TERM_HEAT] = {N_("It overheats sooner"), N_("It runs cooler, so that penalty shrinks")},
        [MUSTER_TERM_AMMUNITION] = {N_("Bins are empty, lost, or hold cheaper rounds"),
                                    N_("The rounds loaded are worth more")},
        [MUSTER_TERM_OFFENSIVE_EQUIPMENT] = {N_("Offensive gear is out of action"),
                                             N_("More offensive gear counts")},
        [MUSTER_TERM_TONNAGE] = {N_("Its weight counts for less"), N_("Its weight counts for more")},
        [MUSTER_TERM_SPEED_FACTOR] = {N_("Slower to bring its weapons to bear"),
                                      N_("Quicker to bring its weapons to bear")},
        [MUSTER_TERM_OVERALL_FACTOR] = {N_("The whole unit counts for less"),
                                        N_("The whole unit counts for more")},
    };
    return _(bar.bv < 0 ? notes[bar.term].loss : notes[bar.term].gain);
}

void muster_bars_init(MusterBars *bars, const MusterAttribution *attribution, int fresh_value)
{
    *bars = (MusterBars){.count = attribution->count, .least_span = fresh_value / 4};
    for (int i = 0; i < attribution->count; i++) {
        MusterBar bar = attribution->bars[i];
        bars->rows[i] = (MusterBarRow){muster_term_label(bar.term), explain(bar), bar.bv};
    }
}

char *muster_bars_describe(const MusterBars *bars)
{
    GString *text = g_string_new(NULL);
    for (const MusterBarRow *row = bars->rows; row < bars->rows + bars->count; row++) {
        g_autofree char *value = muster_signed_text(row->value);
        g_string_append_printf(text, "%s%s: %s", text->len ? "\n" : "", row->label, value);
        if (row->note)
            g_string_append_printf(text, " (%s)", row->note);
    }
    return g_string_free(text, FALSE);
}

typedef struct {
    cairo_t *cr;
    PangoLayout *layout;
    const MusterPalette *palette;
    double width;
    double axis, per_point;
} Chart;

/* Lays TEXT out with one attribute, which is taken, wrapped to WIDTH unless that is negative. */
static PangoRectangle set_text(const Chart *chart, const char *text, PangoAttribute *attribute, double width)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, attribute);
    pango_layout_set_attributes(chart->layout, attributes);
    pango_layout_set_width(chart->layout, width < 0 ? -1 : pango_units_from_double(MAX(width, 1)));
    pango_layout_set_text(chart->layout, text, -1);
    PangoRectangle extents;
    pango_layout_get_pixel_extents(chart->layout, NULL, &extents);
    return extents;
}

static void show_text(const Chart *chart, MusterColor color, double x, double y)
{
    if (!chart->cr)
        return;
    muster_color_use(chart->cr, color);
    cairo_move_to(chart->cr, x, y);
    pango_cairo_show_layout(chart->cr, chart->layout);
    cairo_new_path(chart->cr);
}

static void fill_bar(cairo_t *cr, MusterColor color, double left, double top, double width, double height)
{
    double radius = MIN(width / 2, height / 3);
    cairo_arc(cr, left + width - radius, top + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, left + width - radius, top + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, left + radius, top + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, left + radius, top + radius, radius, G_PI, 3 * G_PI_2);
    muster_color_use(cr, color);
    cairo_fill(cr);
}

static void paint_bar(const Chart *chart, int value, double top, double height)
{
    cairo_t *cr = chart->cr;
    const MusterPalette *palette = chart->palette;
    double room = value < 0 ? chart->axis : chart->width - chart->axis;
    double length = MIN(MAX(ABS(value) * chart->per_point, 3), room);
    cairo_new_path(cr);
    fill_bar(cr, palette->track, 0, top, chart->width, height);
    fill_bar(cr, value < 0 ? palette->loss : palette->gain, value < 0 ? chart->axis - length : chart->axis,
             top, length, height);
    cairo_rectangle(cr, MIN(chart->axis, chart->width - 1), top - 2, 1, height + 4);
    muster_color_use(cr, palette->dim_ink);
    cairo_fill(cr);
}

/* Returns where the row ends, and the height of a line of text in LINE. */
static double paint_row(const Chart *chart, const MusterBarRow *row, double top, double *line)
{
    g_autofree char *value = muster_signed_text(row->value);
    PangoRectangle figure = set_text(chart, value, pango_attr_weight_new(PANGO_WEIGHT_BOLD), -1);
    show_text(chart, chart->palette->ink, chart->width - figure.width, top);
    *line = figure.height;

    PangoRectangle label =
        set_text(chart, row->label, pango_attr_scale_new(1), chart->width - figure.width - 6);
    show_text(chart, chart->palette->ink, 0, top);
    top += label.height + round(*line * BAR_GAP);

    if (chart->cr)
        paint_bar(chart, row->value, top, round(*line * BAR_HEIGHT));
    top += round(*line * BAR_HEIGHT) + round(*line * BAR_GAP);

    if (row->note) {
        PangoRectangle note = set_text(chart, row->note, pango_attr_scale_new(NOTE_SCALE), chart->width);
        show_text(chart, chart->palette->dim_ink, 0, top);
        top += note.height;
    }
    return top;
}

double muster_bars_paint(cairo_t *cr, PangoLayout *layout, const MusterBars *bars,
                         const MusterPalette *palette, double width)
{
    double worst = 0, best = 0;
    for (int i = 0; i < bars->count; i++) {
        worst = MAX(worst, -(double)bars->rows[i].value);
        best = MAX(best, bars->rows[i].value);
    }
    /* Gains are rare and small, so the axis rests well to the right and moves only to make room. */
    double span = MAX(MAX(worst + best, bars->least_span), 1);
    double gain_share = CLAMP(0.2, best / span, 1 - worst / span);
    Chart chart = {cr, layout, palette, width, round(width * (1 - gain_share)), width / span};

    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    double bottom = 0, line = 0;
    for (int i = 0; i < bars->count; i++)
        bottom = paint_row(&chart, &bars->rows[i], bottom + round(line * ROW_GAP), &line);
    return bottom;
}
