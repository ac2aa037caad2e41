#include "config.h"

#include "paint/trend.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define GAP 8.0
#define MARK_RADIUS 4.5
#define KEY_LENGTH 22.0
#define MOST_BANDS 4
#define LEAST_LABEL_PITCH 110.0

typedef struct {
    cairo_t *cr;
    PangoLayout *layout;
    const GPtrArray *stages;
    const MusterPalette *palette;
    double left, top, width, height; /* of the plot */
    double floor, ceiling, step;
} Plot;

static const MusterStage *stage_at(const GPtrArray *stages, guint position)
{
    return stages->pdata[position];
}

/* Round figures that take in every value. */
static void choose_scale(Plot *plot)
{
    static const double multiples[] = {1, 2, 5, 10};
    double least = G_MAXDOUBLE, most = 0;
    for (guint i = 0; i < plot->stages->len; i++) {
        const MusterStage *stage = stage_at(plot->stages, i);
        least = fmin(least, MIN(stage->bv, stage->bv_whole));
        most = fmax(most, MAX(stage->bv, stage->bv_whole));
    }
    double band = fmax(fmax(most - least, most / 10) / MOST_BANDS, 1), power = pow(10, floor(log10(band)));
    for (gsize i = 0; i < G_N_ELEMENTS(multiples) && plot->step < band; i++)
        plot->step = multiples[i] * power;
    plot->floor = fmax(ceil(least / plot->step) - 1, 0) * plot->step;
    plot->ceiling = (floor(most / plot->step) + 1) * plot->step;
}

static double x_of(const Plot *plot, guint position)
{
    return plot->left + plot->width * (position + 0.5) / plot->stages->len;
}

static double y_of(const Plot *plot, double value)
{
    return plot->top + plot->height * (plot->ceiling - value) / (plot->ceiling - plot->floor);
}

static PangoRectangle set_text(const Plot *plot, const char *text)
{
    PangoRectangle size;
    pango_layout_set_text(plot->layout, text, -1);
    pango_layout_get_pixel_extents(plot->layout, NULL, &size);
    return size;
}

static PangoRectangle set_figure(const Plot *plot, double value)
{
    g_autofree char *text = g_strdup_printf("%'.0f", value);
    return set_text(plot, text);
}

static void show_text(const Plot *plot, double x, double y)
{
    muster_color_use(plot->cr, plot->palette->dim_ink);
    cairo_move_to(plot->cr, round(x), round(y));
    pango_cairo_show_layout(plot->cr, plot->layout);
    cairo_new_path(plot->cr);
}

static void paint_grid(const Plot *plot)
{
    cairo_set_line_width(plot->cr, 1);
    for (int line = 0; plot->floor + line * plot->step <= plot->ceiling; line++) {
        double value = plot->floor + line * plot->step, y = round(y_of(plot, value)) + 0.5;
        PangoRectangle size = set_figure(plot, value);
        show_text(plot, plot->left - GAP - size.width, y - size.height / 2.0);
        muster_color_use(plot->cr, plot->palette->track);
        cairo_move_to(plot->cr, plot->left, y);
        cairo_rel_line_to(plot->cr, plot->width, 0);
        cairo_stroke(plot->cr);
    }
}

/* As many as there is room for, counting back from the latest. */
static void paint_titles(const Plot *plot, double full_width)
{
    double pitch = plot->width / plot->stages->len;
    int stride = (int)ceil(LEAST_LABEL_PITCH / pitch);
    pango_layout_set_ellipsize(plot->layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(
        plot->layout,
        (int)((MIN(pitch * stride, stride > 1 ? LEAST_LABEL_PITCH * 0.66 : pitch) - GAP) * PANGO_SCALE));
    for (int i = (int)plot->stages->len - 1; i >= 0; i -= stride) {
        PangoRectangle size = set_text(plot, stage_at(plot->stages, i)->title);
        show_text(plot, CLAMP(x_of(plot, i) - size.width / 2.0, 0, full_width - size.width) - size.x,
                  plot->top + plot->height + GAP);
    }
    pango_layout_set_width(plot->layout, -1);
}

static void stroke_series(const Plot *plot, bool whole)
{
    static const double dashes[] = {5, 4};
    muster_color_use(plot->cr, whole ? plot->palette->dim_ink : plot->palette->accent);
    cairo_set_line_width(plot->cr, whole ? 1.5 : 2.5);
    cairo_set_dash(plot->cr, dashes, whole ? G_N_ELEMENTS(dashes) : 0, 0);
    cairo_stroke(plot->cr);
    cairo_set_dash(plot->cr, NULL, 0, 0);
}

static void paint_series(const Plot *plot, bool whole)
{
    for (guint i = 0; i < plot->stages->len; i++) {
        const MusterStage *stage = stage_at(plot->stages, i);
        double x = x_of(plot, i), y = y_of(plot, whole ? stage->bv_whole : stage->bv);
        if (plot->stages->len == 1)
            cairo_move_to(plot->cr, x - KEY_LENGTH, y);
        cairo_line_to(plot->cr, plot->stages->len == 1 ? x + KEY_LENGTH : x, y);
    }
    stroke_series(plot, whole);
}

static void paint_mark(const Plot *plot, double x, double y, bool dated)
{
    cairo_arc(plot->cr, x, y, MARK_RADIUS, 0, 2 * G_PI);
    muster_color_use(plot->cr, dated ? plot->palette->paper : plot->palette->accent);
    cairo_fill_preserve(plot->cr);
    muster_color_use(plot->cr, plot->palette->accent);
    cairo_set_line_width(plot->cr, 1.5);
    cairo_stroke(plot->cr);
}

static guint count_dated(const GPtrArray *stages)
{
    guint dated = 0;
    for (guint i = 0; i < stages->len; i++)
        dated += stage_at(stages, i)->dated;
    return dated;
}

static void paint_key(const Plot *plot)
{
    const char *labels[] = {_("Battle value"), _("Undamaged"), _("Other rules")};
    double x = plot->left;
    for (int i = 0; i < (count_dated(plot->stages) > 0 ? 3 : 2); i++) {
        PangoRectangle size = set_text(plot, labels[i]);
        if (i == 2) {
            paint_mark(plot, x + KEY_LENGTH - MARK_RADIUS, size.height / 2.0, true);
        } else {
            cairo_move_to(plot->cr, x, size.height / 2.0);
            cairo_rel_line_to(plot->cr, KEY_LENGTH, 0);
            stroke_series(plot, i == 1);
        }
        show_text(plot, x + KEY_LENGTH + GAP, 0);
        x += KEY_LENGTH + size.width + 3 * GAP;
    }
}

void muster_trend_paint(cairo_t *cr, PangoLayout *layout, const GPtrArray *stages,
                        const MusterPalette *palette, double width, double height)
{
    Plot plot = {cr, layout, stages, palette};
    choose_scale(&plot);
    PangoRectangle figure = set_figure(&plot, plot.ceiling);
    plot.left = figure.width + 2 * GAP;
    plot.top = figure.height + 2 * GAP;
    plot.width = width - plot.left;
    plot.height = height - plot.top - figure.height - GAP;
    if (plot.width <= 0 || plot.height <= 0)
        return;

    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    paint_key(&plot);
    paint_grid(&plot);
    paint_titles(&plot, width);
    paint_series(&plot, true);
    paint_series(&plot, false);
    for (guint i = 0; i < stages->len; i++)
        paint_mark(&plot, x_of(&plot, i), y_of(&plot, stage_at(stages, i)->bv), stage_at(stages, i)->dated);
    cairo_restore(cr);
}

char *muster_trend_describe(const GPtrArray *stages)
{
    const MusterStage *first = stage_at(stages, 0), *last = stage_at(stages, stages->len - 1),
                      *lowest = first;
    GString *text = g_string_new(NULL);
    guint dated = count_dated(stages);

    for (guint i = 0; i < stages->len; i++)
        if (stage_at(stages, i)->bv < lowest->bv)
            lowest = stage_at(stages, i);
    if (first == last)
        g_string_append_printf(text, _("The force starts at %'d, and would be worth %'d undamaged."),
                               first->bv, first->bv_whole);
    else
        g_string_append_printf(text, _("The force began at %'d and is now worth %'d, or %'d undamaged."),
                               first->bv, last->bv, last->bv_whole);
    if (lowest != first && lowest != last)
        g_string_append_printf(g_string_append_c(text, ' '), _("Its lowest was %'d, at “%s”."), lowest->bv,
                               lowest->title);
    if (last->unscored > 0)
        g_string_append_printf(g_string_append_c(text, ' '),
                               ngettext("%'d unit has no value and is left out.",
                                        "%'d units have no value and are left out.", last->unscored),
                               last->unscored);
    if (dated > 0)
        g_string_append_printf(g_string_append_c(text, ' '),
                               ngettext("%u entry was scored under other rules.",
                                        "%u entries were scored under other rules.", dated),
                               dated);
    return g_string_free(text, FALSE);
}
