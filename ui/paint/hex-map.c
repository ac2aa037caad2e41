#include "config.h"

#include "paint/hex-map.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define ROOT_3 1.7320508075688772
#define TILE_SHARE 0.93 /* of a hex that is filled, which leaves the grid as gaps */
#define LEAST_MARKER_RADIUS 9
#define LEAST_RADIUS_FOR_FIGURES 9
#define SHADES 100
#define OUT_OF_REACH (-1)
#define KEY_RADIUS 8
#define KEY_GAP 14

const char *muster_marker_label(MusterMarker marker)
{
    static const char *const labels[] = {N_("Carrier"), N_("Passenger"), N_("Enemy")};
    return _(labels[marker]);
}

MusterMapFrame muster_map_frame(double width, double height)
{
    double across = 1.5 * MUSTER_MAP_COLUMNS + 0.5, down = ROOT_3 * (MUSTER_MAP_ROWS + 0.5);
    double radius = MAX(MIN(width / across, height / down), 1);

    return (MusterMapFrame){(width - radius * across) / 2, (height - radius * down) / 2, radius};
}

void muster_map_centre(const MusterMapFrame *frame, MusterHex hex, double *x, double *y)
{
    *x = frame->left + frame->radius * (1 + 1.5 * hex.column);
    *y = frame->top + frame->radius * ROOT_3 * (hex.row + (hex.column & 1 ? 1 : 0.5));
}

static double distance_from(const MusterMapFrame *frame, MusterHex hex, double x, double y)
{
    double centre_x = 0, centre_y = 0;

    muster_map_centre(frame, hex, &centre_x, &centre_y);
    return hypot(x - centre_x, y - centre_y);
}

MusterHex muster_map_locate(const MusterMapFrame *frame, double x, double y)
{
    int left = (int)CLAMP(floor(((x - frame->left) / frame->radius - 1) / 1.5), 0, MUSTER_MAP_COLUMNS - 2);
    MusterHex candidates[2];

    for (int i = 0; i < 2; i++) {
        double row = (y - frame->top) / (frame->radius * ROOT_3) - ((left + i) & 1 ? 0.5 : 0);
        candidates[i] = (MusterHex){left + i, (int)CLAMP(floor(row), 0, MUSTER_MAP_ROWS - 1)};
    }
    return candidates[distance_from(frame, candidates[1], x, y) < distance_from(frame, candidates[0], x, y)];
}

typedef struct {
    double x, y, radius;
} Spot;

/* A passenger that starts aboard sits on its carrier's shoulder, so that either can be picked up. */
static Spot marker_spot(const MusterMapFrame *frame, const MusterScenario *scenario, MusterMarker marker)
{
    Spot spot = {.radius = MAX(frame->radius * 0.85, LEAST_MARKER_RADIUS)};

    muster_map_centre(frame, scenario->markers[marker], &spot.x, &spot.y);
    if (marker == MUSTER_MARKER_PASSENGER &&
        muster_hex_distance(scenario->markers[marker], scenario->markers[MUSTER_MARKER_CARRIER]) == 0)
        spot = (Spot){spot.x + spot.radius * 1.1, spot.y - spot.radius * 1.1, spot.radius * 0.85};
    return spot;
}

MusterMarker muster_map_find_marker(const MusterMapFrame *frame, const MusterScenario *scenario, double x,
                                    double y)
{
    MusterMarker found = MUSTER_NO_MARKER;
    double nearest = 1.4; /* radii */

    for (MusterMarker marker = 0; marker < MUSTER_MARKER_COUNT; marker++) {
        Spot spot = marker_spot(frame, scenario, marker);
        double radii = hypot(x - spot.x, y - spot.y) / spot.radius;
        if (radii < nearest) {
            found = marker;
            nearest = radii;
        }
    }
    return found;
}

double muster_map_score(const MusterPlan *plan, const MusterMapStyle *style, MusterHex hex)
{
    const MusterPlanHex *here = muster_plan_hex(plan, hex);
    bool drops = style->layer == MUSTER_LAYER_DROPS;

    if (!muster_round_has_come(drops ? here->drop_round : here->carrier_round, style->round))
        return OUT_OF_REACH;
    return drops ? here->drop_score : here->carrier_score;
}

static void trace_hex(cairo_t *cr, double x, double y, double radius)
{
    double half_height = radius * ROOT_3 / 2;

    cairo_move_to(cr, x - radius, y);
    cairo_line_to(cr, x - radius / 2, y - half_height);
    cairo_line_to(cr, x + radius / 2, y - half_height);
    cairo_line_to(cr, x + radius, y);
    cairo_line_to(cr, x + radius / 2, y + half_height);
    cairo_line_to(cr, x - radius / 2, y + half_height);
    cairo_close_path(cr);
}

static MusterColor shade_color(const MusterPalette *palette, int shade)
{
    if (shade == OUT_OF_REACH)
        return muster_color_mix(palette->paper, palette->track, 0.6);
    if (shade == 0)
        return muster_color_mix(palette->track, palette->whole, 0.7);
    return muster_color_mix(palette->paper, palette->best_ground, 0.3 + 0.7 * shade / SHADES);
}

static void set_font(PangoLayout *layout, double pixels, PangoWeight weight)
{
    PangoFontDescription *font =
        pango_font_description_copy(pango_context_get_font_description(pango_layout_get_context(layout)));

    pango_font_description_set_absolute_size(font, round(pixels) * PANGO_SCALE);
    pango_font_description_set_weight(font, weight);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
}

static void show_centred(cairo_t *cr, PangoLayout *layout, double x, double y)
{
    PangoRectangle ink;

    pango_layout_get_pixel_extents(layout, &ink, NULL);
    cairo_move_to(cr, round(x - ink.x - ink.width / 2.0), round(y - ink.y - ink.height / 2.0));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

typedef struct {
    cairo_t *cr;
    PangoLayout *layout;
    const MusterPalette *palette;
    const MusterMapFrame *frame;
    int shades[MUSTER_MAP_ROWS][MUSTER_MAP_COLUMNS];
} Painting;

/* The hexes of one shade share a fill and a layout, which keeps a frame short. */
static void paint_shade(const Painting *painting, int shade)
{
    g_autofree char *figure = g_strdup_printf("%.2f", (double)shade / SHADES);
    double x = 0, y = 0, radius = painting->frame->radius;

    MUSTER_FOR_EACH_HEX(hex)
    {
        muster_map_centre(painting->frame, hex, &x, &y);
        if (painting->shades[hex.row][hex.column] == shade)
            trace_hex(painting->cr, x, y, radius * TILE_SHARE);
    }
    muster_color_use(painting->cr, shade_color(painting->palette, shade));
    cairo_fill(painting->cr);
    if (shade <= 0 || radius < LEAST_RADIUS_FOR_FIGURES)
        return;
    pango_layout_set_text(painting->layout, shade == SHADES ? "1" : figure + 1, -1);
    muster_color_use(painting->cr, painting->palette->ink);
    MUSTER_FOR_EACH_HEX(hex)
    {
        muster_map_centre(painting->frame, hex, &x, &y);
        if (painting->shades[hex.row][hex.column] == shade)
            show_centred(painting->cr, painting->layout, x, y);
    }
}

static void paint_hexes(Painting *painting, const MusterPlan *plan, const MusterMapStyle *style)
{
    bool present[SHADES + 2] = {false};

    MUSTER_FOR_EACH_HEX(hex)
    {
        double score = muster_map_score(plan, style, hex);
        int shade = score > 0 ? MAX((int)round(score * SHADES), 1) : (int)score;
        painting->shades[hex.row][hex.column] = shade;
        present[shade - OUT_OF_REACH] = true;
    }
    set_font(painting->layout, painting->frame->radius * 0.8, PANGO_WEIGHT_NORMAL);
    for (int shade = OUT_OF_REACH; shade <= SHADES; shade++) {
        if (present[shade - OUT_OF_REACH])
            paint_shade(painting, shade);
    }
}

static void line_through(const Painting *painting, MusterHex hex)
{
    double x = 0, y = 0;

    muster_map_centre(painting->frame, hex, &x, &y);
    cairo_line_to(painting->cr, x, y);
}

static void paint_route(const Painting *painting, const MusterPlan *plan)
{
    cairo_t *cr = painting->cr;
    double x = 0, y = 0, radius = painting->frame->radius;

    cairo_set_line_width(cr, 2 * painting->palette->line_weight);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    muster_color_use(cr, painting->palette->accent);
    line_through(painting, plan->scenario.markers[MUSTER_MARKER_CARRIER]);
    line_through(painting, plan->meeting);
    line_through(painting, plan->stop);
    muster_map_centre(painting->frame, plan->stop, &x, &y);
    cairo_stroke(cr);
    cairo_arc(cr, x, y, radius * 0.4, 0, 2 * G_PI);
    cairo_fill(cr);

    muster_color_use(cr, painting->palette->ink);
    muster_map_centre(painting->frame, plan->drop, &x, &y);
    trace_hex(cr, x, y, radius * TILE_SHARE);
    cairo_stroke(cr);
    cairo_set_dash(cr, (const double[]){3, 3}, 2, 0);
    line_through(painting, plan->scenario.markers[MUSTER_MARKER_PASSENGER]);
    line_through(painting, plan->meeting);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

/* A square, a disc and a diamond, so that neither colour nor letter stands alone. */
static void trace_marker(cairo_t *cr, MusterMarker marker, Spot spot)
{
    if (marker == MUSTER_MARKER_PASSENGER) {
        cairo_arc(cr, spot.x, spot.y, spot.radius, 0, 2 * G_PI);
        return;
    }
    for (int corner = 0; corner < 4; corner++) {
        double angle = G_PI_2 * corner + (marker == MUSTER_MARKER_CARRIER ? G_PI_4 : 0);
        cairo_line_to(cr, spot.x + spot.radius * 1.28 * cos(angle), spot.y + spot.radius * 1.28 * sin(angle));
    }
    cairo_close_path(cr);
}

static void paint_marker(const Painting *painting, MusterMarker marker, Spot spot, bool focused)
{
    const MusterPalette *palette = painting->palette;
    const MusterColor colors[] = {palette->accent, palette->ink, palette->loss};
    g_autofree char *initial = g_utf8_substring(muster_marker_label(marker), 0, 1);
    cairo_t *cr = painting->cr;

    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    trace_marker(cr, marker, spot);
    cairo_set_line_width(cr, focused ? 8 : 0);
    muster_color_use(cr, palette->accent);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, 3);
    muster_color_use(cr, palette->paper);
    cairo_stroke_preserve(cr);
    muster_color_use(cr, colors[marker]);
    cairo_fill(cr);
    set_font(painting->layout, spot.radius * 1.25, PANGO_WEIGHT_BOLD);
    pango_layout_set_text(painting->layout, initial, -1);
    muster_color_use(cr, palette->paper);
    show_centred(cr, painting->layout, spot.x, spot.y);
}

void muster_map_paint(cairo_t *cr, PangoLayout *layout, const MusterPlan *plan, const MusterMapStyle *style,
                      const MusterMapFrame *frame)
{
    Painting painting = {cr, layout, style->palette, frame};

    cairo_save(cr);
    cairo_new_path(cr);
    paint_hexes(&painting, plan, style);
    if (plan->drop_round != MUSTER_NEVER)
        paint_route(&painting, plan);
    for (MusterMarker marker = 0; marker < MUSTER_MARKER_COUNT; marker++)
        paint_marker(&painting, marker, marker_spot(frame, &plan->scenario, marker),
                     marker == style->focused);
    cairo_restore(cr);
}

/* The first entries are the markers, and the rest are shades. */
static const struct {
    int shade;
    const char *label;
} key_shades[] = {{OUT_OF_REACH, N_("Out of reach")}, {0, N_("No shot: 0")}, {SHADES, N_("Best shot: 1")}};

static double measure_key_entry(PangoLayout *layout, guint entry)
{
    int width = 0;

    pango_layout_set_font_description(layout, NULL);
    pango_layout_set_text(layout,
                          entry < MUSTER_MARKER_COUNT ? muster_marker_label(entry)
                                                      : _(key_shades[entry - MUSTER_MARKER_COUNT].label),
                          -1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return 3 * KEY_RADIUS + width + KEY_GAP;
}

void muster_map_paint_key(cairo_t *cr, PangoLayout *layout, const MusterPalette *palette, double width,
                          double height)
{
    guint entries = MUSTER_MARKER_COUNT + G_N_ELEMENTS(key_shades);
    double needed = 0;
    int line_height = 0;

    for (guint entry = 0; entry < entries; entry++)
        needed += measure_key_entry(layout, entry);
    pango_layout_get_pixel_size(layout, NULL, &line_height);
    cairo_save(cr);
    cairo_translate(cr, round(MAX(width - needed + KEY_GAP, 0) / 2), round(height / 2));
    cairo_scale(cr, MIN(width / needed, 1), MIN(width / needed, 1));
    for (guint entry = 0; entry < entries; entry++) {
        double advance = measure_key_entry(layout, entry);
        muster_color_use(cr, palette->dim_ink);
        cairo_move_to(cr, 3 * KEY_RADIUS, -round(line_height / 2.0));
        pango_cairo_show_layout(cr, layout);
        cairo_new_path(cr);
        if (entry < MUSTER_MARKER_COUNT) {
            paint_marker(&(Painting){cr, layout, palette}, entry, (Spot){KEY_RADIUS + 2, 0, KEY_RADIUS},
                         false);
        } else {
            trace_hex(cr, KEY_RADIUS + 2, 0, KEY_RADIUS + 1);
            muster_color_use(cr, shade_color(palette, key_shades[entry - MUSTER_MARKER_COUNT].shade));
            cairo_fill(cr);
        }
        cairo_translate(cr, advance, 0);
    }
    cairo_restore(cr);
}
