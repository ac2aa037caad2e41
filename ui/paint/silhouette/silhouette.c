#include "config.h"

#include "paint/silhouette/art.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Sizes in the artwork's units, and the scales below which lettering cannot be read. */
#define ARMOR_TEXT 16.0
#define FRAME_TEXT 11.5
#define KEY_TEXT 8.5
#define MOST_TEXT_GROWTH 1.25
#define LABEL_WIDTH 38.0
#define PILL_HEIGHT 14.0
#define HATCH_STEP 7.0
#define LEAST_SCALE_FOR_NUMBERS 0.42
#define LEAST_SCALE_FOR_KEYS 0.95

#define GONE (MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF)

typedef struct {
    cairo_t *cr;
    const MusterSilhouette *silhouette;
    const MusterSilhouetteStyle *style;
    const MusterPalette *palette;
    ArtScene scene;
    double scale, line_width;
    PangoLayout *layout;
    PangoFontDescription *font;
} Painter;

static const MusterRegion *region_of(const Painter *painter, const ArtShape *shape)
{
    static const MusterRegion none = {0};
    return shape->location == ART_NONE ? &none : &painter->silhouette->regions[shape->location];
}

static bool is_plate(const ArtShape *shape)
{
    return shape->piece->role == ART_PLATE || shape->piece->role == ART_REAR;
}

static double fraction_left(MusterGauge gauge)
{
    return gauge.full > 0 ? CLAMP((double)gauge.left / gauge.full, 0, 1) : 1;
}

/* The gauge that shades a shape: its plate, or the frame where there never was any. */
static MusterGauge shading_gauge(const Painter *painter, const ArtShape *shape)
{
    const MusterRegion *region = region_of(painter, shape);
    /* A trooper is either standing or gone. */
    if (painter->silhouette->figure == MUSTER_FIGURE_INFANTRY ||
        painter->silhouette->figure == MUSTER_FIGURE_PERSON)
        return (MusterGauge){1, 1};
    if (shape->piece->role == ART_REAR)
        return region->rear;
    return region->armor.full > 0 ? region->armor : region->structure;
}

/* Fills the path like a tank of liquid: the level is the share that is left. */
static void fill_plate(const Painter *painter, const ArtShape *shape)
{
    cairo_t *cr = painter->cr;
    const MusterPalette *palette = painter->palette;
    MusterGauge gauge = shading_gauge(painter, shape);
    double fraction = fraction_left(gauge);
    MusterColor plate = gauge.full > 0 ? muster_palette_plate(palette, fraction) : palette->neutral;
    MusterColor bare = muster_color_mix(palette->bare, plate, fraction > 0 ? 0.25 : 0.45);
    if (shape->location == painter->style->hovered) {
        plate = muster_color_mix(plate, palette->accent, 0.18);
        bare = muster_color_mix(bare, palette->accent, 0.18);
    }

    muster_color_use(cr, fraction < 1 ? bare : plate);
    cairo_fill_preserve(cr);
    if (fraction <= 0 || fraction >= 1)
        return;

    const ArtBounds *bounds = &painter->scene.plate_bounds[shape->piece->role][shape->location];
    double level = (bounds->bottom - bounds->top) * fraction;
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_rectangle(cr, bounds->left, bounds->bottom - level, bounds->right - bounds->left, level);
    cairo_clip(cr);
    art_shape_trace(shape, cr);
    muster_color_use(cr, plate);
    cairo_fill_preserve(cr);
    cairo_restore(cr);
}

/* Rules lines across the path, which is kept: slanted for a wreck, level and broken for a flooded location.
 */
static void hatch(const Painter *painter, const ArtShape *shape, bool slanted)
{
    cairo_t *cr = painter->cr;
    double left, top, right, bottom;
    cairo_path_extents(cr, &left, &top, &right, &bottom);
    double rise = slanted ? right - left : 0, offset = slanted ? left : 0;

    cairo_save(cr);
    cairo_clip(cr);
    /* Lines are counted from the scene's origin, so that they run on from one piece to the next. */
    for (int line = (int)floor((top + offset) / HATCH_STEP); line * HATCH_STEP - offset < bottom + rise;
         line++) {
        cairo_move_to(cr, left, line * HATCH_STEP - offset);
        cairo_rel_line_to(cr, right - left, -rise);
    }
    if (!slanted)
        cairo_set_dash(cr, (const double[]){4, 3}, 2, 0);
    muster_color_use(cr,
                     muster_color_faded(slanted ? painter->palette->dim_ink : painter->palette->accent, 0.5));
    cairo_stroke(cr);
    cairo_restore(cr);
    art_shape_trace(shape, cr);
}

static void break_lines(const Painter *painter)
{
    cairo_set_dash(painter->cr, (const double[]){2.5 * painter->line_width, 4 * painter->line_width}, 2, 0);
}

static void paint_missing(const Painter *painter, const ArtShape *shape)
{
    cairo_t *cr = painter->cr;
    if (!is_plate(shape))
        return;
    art_shape_trace(shape, cr);
    cairo_save(cr);
    break_lines(painter);
    muster_color_use(cr, muster_color_faded(painter->palette->dim_ink, 0.8));
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_wrecked(const Painter *painter, const ArtShape *shape)
{
    cairo_t *cr = painter->cr;
    if (!is_plate(shape) && shape->piece->role != ART_TRIM)
        return;
    art_shape_trace(shape, cr);
    muster_color_use(cr, painter->palette->wreck);
    cairo_fill_preserve(cr);
    if (is_plate(shape))
        hatch(painter, shape, true);
    muster_color_use(cr, muster_color_mix(painter->palette->dim_ink, painter->palette->paper, 0.25));
    cairo_stroke(cr);
}

static void paint_standing(const Painter *painter, const ArtShape *shape)
{
    cairo_t *cr = painter->cr;
    const MusterPalette *palette = painter->palette;
    art_shape_trace(shape, cr);
    switch (shape->piece->role) {
    case ART_PLATE:
    case ART_REAR:
        fill_plate(painter, shape);
        if (region_of(painter, shape)->flags & MUSTER_LOCATION_BREACHED)
            hatch(painter, shape, false);
        muster_color_use(cr, palette->outline);
        cairo_stroke(cr);
        break;
    case ART_TRIM:
        muster_color_use(cr, palette->trim);
        cairo_fill_preserve(cr);
        muster_color_use(cr, muster_color_mix(palette->outline, palette->trim, 0.35));
        cairo_stroke(cr);
        break;
    case ART_GLASS:
        muster_color_use(cr, palette->glass);
        cairo_fill(cr);
        break;
    case ART_SHADE:
        muster_color_use(cr, (MusterColor){0, 0, 0, 0.12});
        cairo_fill(cr);
        break;
    case ART_SEAM:
        muster_color_use(cr, muster_color_faded(palette->outline, 0.55));
        cairo_stroke(cr);
        break;
    }
}

static void paint_shape(const ArtShape *shape, void *data)
{
    const Painter *painter = data;
    unsigned flags = region_of(painter, shape)->flags;
    if (shape->layer->fallen || flags & MUSTER_LOCATION_BLOWN_OFF)
        paint_missing(painter, shape);
    else if (flags & MUSTER_LOCATION_DESTROYED)
        paint_wrecked(painter, shape);
    else
        paint_standing(painter, shape);

    /* A platoon is one location, and outlining every trooper would only blur them. */
    if (is_plate(shape) && shape->location == painter->style->selected &&
        shape->layer->group != &art_person) {
        cairo_t *cr = painter->cr;
        art_shape_trace(shape, cr);
        muster_color_use(cr, painter->palette->accent);
        cairo_save(cr);
        cairo_set_line_width(cr, 2.6 * painter->line_width);
        if (flags & MUSTER_LOCATION_BLOWN_OFF)
            break_lines(painter);
        cairo_stroke(cr);
        cairo_restore(cr);
    }
}

/* Makes TEXT the painter's lettering, and returns its width. */
static double set_text(const Painter *painter, const char *text, double size)
{
    PangoRectangle extents;
    pango_font_description_set_absolute_size(painter->font, size * PANGO_SCALE);
    pango_layout_set_font_description(painter->layout, painter->font);
    pango_layout_set_text(painter->layout, text, -1);
    pango_layout_get_extents(painter->layout, NULL, &extents);
    return pango_units_to_double(extents.width);
}

/* Centres the capitals and figures of TEXT on X, Y, shrunk if it is wider than ROOM. */
static void show_text(const Painter *painter, const char *text, double size, double room, MusterColor color,
                      double x, double y)
{
    double width = set_text(painter, text, size);
    if (width > room) {
        size = floor(size * room / width);
        width = set_text(painter, text, MAX(size, 1));
    }
    muster_color_use(painter->cr, color);
    cairo_move_to(painter->cr, x - width / 2, y + 0.35 * size);
    pango_cairo_show_layout_line(painter->cr, pango_layout_get_line_readonly(painter->layout, 0));
    cairo_new_path(painter->cr);
}

static void show_number(const Painter *painter, int number, double size, MusterColor color, double x,
                        double y)
{
    char text[16];
    g_snprintf(text, sizeof text, "%d", number);
    show_text(painter, text, size, LABEL_WIDTH, color, x, y);
}

static void paint_frame_pill(const Painter *painter, MusterGauge frame, double x, double y)
{
    cairo_t *cr = painter->cr;
    bool hurt = frame.left < frame.full;
    double reach = frame.full > 99 ? 9 : 5;
    cairo_arc(cr, x + reach, y, PILL_HEIGHT / 2, -G_PI_2, G_PI_2);
    cairo_arc(cr, x - reach, y, PILL_HEIGHT / 2, G_PI_2, 3 * G_PI_2);
    muster_color_use(cr, hurt ? painter->palette->hurt_frame : painter->palette->frame);
    cairo_fill(cr);
    show_number(painter, frame.left, FRAME_TEXT,
                hurt ? painter->palette->hurt_frame_ink : painter->palette->frame_ink, x, y);
}

static void paint_cross(const Painter *painter, double x, double y)
{
    cairo_t *cr = painter->cr;
    const double arm = 7;
    cairo_save(cr);
    for (int slope = -1; slope <= 1; slope += 2) {
        cairo_move_to(cr, x - arm, y - slope * arm);
        cairo_line_to(cr, x + arm, y + slope * arm);
    }
    cairo_set_line_width(cr, 3.5);
    muster_color_use(cr, painter->palette->loss);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* A spark beside the numbers, for a location with critical hits. */
static void paint_spark(const Painter *painter, double x, double y)
{
    cairo_t *cr = painter->cr;
    const int points = 12;
    for (int i = 0; i < points; i++) {
        double radius = i % 2 ? 3 : 6.5, angle = 2 * G_PI * i / points;
        cairo_line_to(cr, x + radius * sin(angle), y - radius * cos(angle));
    }
    cairo_close_path(cr);
    muster_color_use(cr, painter->palette->hurt_frame_ink);
    cairo_stroke_preserve(cr);
    muster_color_use(cr, painter->palette->hurt_frame);
    cairo_fill(cr);
}

/* A column centred on X, Y: the location's key, its plate, and its frame in a pill. */
static void paint_numbers(const Painter *painter, const MusterRegion *region, double x, double y)
{
    const double key_height = 9, armor_height = 17;
    bool suit = painter->silhouette->figure == MUSTER_FIGURE_BATTLE_ARMOR;
    bool has_frame = region->structure.full > 0 && !(suit && region->structure.left > 0);
    bool has_armor = region->armor.full > 0;
    bool has_key = region->key && painter->scale >= LEAST_SCALE_FOR_KEYS;

    y -= (has_key * key_height + has_armor * armor_height + has_frame * PILL_HEIGHT) / 2;
    if (has_key) {
        show_text(painter, region->key, KEY_TEXT, LABEL_WIDTH,
                  muster_color_faded(painter->palette->ink, 0.72), x, y + key_height / 2);
        y += key_height + !has_armor * 2;
    }
    if (has_armor) {
        show_number(painter, region->armor.left, ARMOR_TEXT, painter->palette->ink, x, y + armor_height / 2);
        y += armor_height;
    }
    if (has_frame)
        paint_frame_pill(painter, region->structure, x, y + PILL_HEIGHT / 2);
    if (region->hit_slots > 0)
        paint_spark(painter, x + 15, y + PILL_HEIGHT / 2);
}

/* Large text makes them grow about X, Y, as far as a location has room. */
static void paint_figures(const Painter *painter, const ArtShape *shape, double x, double y)
{
    const MusterRegion *region = region_of(painter, shape);
    double growth = CLAMP(painter->style->text_scale, 1, MOST_TEXT_GROWTH);
    cairo_save(painter->cr);
    cairo_translate(painter->cr, x, y);
    cairo_scale(painter->cr, growth, growth);
    if (shape->piece->role == ART_REAR)
        show_number(painter, region->rear.left, ARMOR_TEXT, painter->palette->ink, 0, 0);
    else
        paint_numbers(painter, region, 0, 0);
    cairo_restore(painter->cr);
}

static void paint_label(const ArtShape *shape, void *data)
{
    const Painter *painter = data;
    const MusterRegion *region = region_of(painter, shape);
    double x = shape->piece->label.x, y = shape->piece->label.y;
    if (!shape->piece->label.shown)
        return;
    cairo_matrix_transform_point(&shape->matrix, &x, &y);

    if (region->flags & GONE)
        paint_cross(painter, x, y);
    else if (painter->layout)
        paint_figures(painter, shape, x, y);
}

static void paint_caption(const Painter *painter)
{
    const ArtScene *scene = &painter->scene;
    double room = scene->bounds.right - scene->bounds.left;
    if (scene->caption == ART_CAPTION_REAR) {
        show_text(painter, C_("armour facing", "Rear"), FRAME_TEXT, room, painter->palette->dim_ink, 0,
                  scene->caption_y);
    } else if (scene->caption == ART_CAPTION_TROOPERS) {
        MusterGauge troopers = painter->silhouette->regions[0].structure;
        g_autofree char *text = g_strdup_printf(
            ngettext("%d of %d trooper", "%d of %d troopers", troopers.full), troopers.left, troopers.full);
        show_text(painter, text, ARMOR_TEXT, room, painter->palette->ink, 0, scene->caption_y);
    }
}

static void start_lettering(Painter *painter)
{
    const PangoFontDescription *wanted = painter->style->font;
    const char *family = wanted ? pango_font_description_get_family(wanted) : NULL;
    painter->font = pango_font_description_new();
    pango_font_description_set_family(painter->font, family ? family : "Sans");
    pango_font_description_set_weight(painter->font, PANGO_WEIGHT_BOLD);
    painter->layout = pango_cairo_create_layout(painter->cr);
    pango_context_set_round_glyph_positions(pango_layout_get_context(painter->layout), FALSE);
}

static void paint_scene(cairo_t *cr, const MusterSilhouette *silhouette, const MusterSilhouetteStyle *style,
                        bool plain, double width, double height)
{
    Painter painter = {cr, silhouette, style, style->palette};
    art_scene_compose(&painter.scene, silhouette, plain);

    cairo_save(cr);
    cairo_new_path(cr);
    painter.scale = art_scene_fit(&painter.scene, cr, width, height);
    painter.line_width = style->palette->line_weight * CLAMP(1.2 * painter.scale, 0.6, 1.5) / painter.scale;
    cairo_set_line_width(cr, painter.line_width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    art_scene_visit(&painter.scene, paint_shape, &painter);

    if (style->numbers && painter.scale >= LEAST_SCALE_FOR_NUMBERS) {
        start_lettering(&painter);
        paint_caption(&painter);
    }
    art_scene_visit(&painter.scene, paint_label, &painter);
    g_clear_object(&painter.layout);
    pango_font_description_free(painter.font);
    cairo_restore(cr);
}

void muster_silhouette_paint(cairo_t *cr, const MusterSilhouette *silhouette,
                             const MusterSilhouetteStyle *style, double width, double height)
{
    paint_scene(cr, silhouette, style, false, width, height);
}

void muster_silhouette_paint_plain(cairo_t *cr, MusterFigure figure, double width, double height)
{
    MusterPalette greys = *muster_palette(MUSTER_PALETTE_PRINT);
    greys.whole = greys.neutral = (MusterColor){0.86, 0.86, 0.86, 1};
    greys.trim = (MusterColor){0.45, 0.45, 0.45, 1};
    MusterSilhouetteStyle style = {&greys, .selected = MUSTER_NO_REGION, .hovered = MUSTER_NO_REGION};

    MusterSilhouette silhouette = {figure};
    silhouette.regions[0].structure = (MusterGauge){3, 3};
    silhouette.regions[5].present = figure != MUSTER_FIGURE_BATTLE_ARMOR; /* a turret, where one can be */
    paint_scene(cr, &silhouette, &style, true, width, height);
}

typedef struct {
    cairo_t *cr;
    double x, y;
    int found;
} Probe;

static void probe_shape(const ArtShape *shape, void *data)
{
    Probe *probe = data;
    if (shape->location == ART_NONE || (!is_plate(shape) && shape->piece->role != ART_TRIM))
        return;
    art_shape_trace(shape, probe->cr);
    if (cairo_in_fill(probe->cr, probe->x, probe->y))
        probe->found = shape->location;
    cairo_new_path(probe->cr);
}

int muster_silhouette_locate(const MusterSilhouette *silhouette, double width, double height, double x,
                             double y)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    Probe probe = {cairo_create(surface), x, y, MUSTER_NO_REGION};
    ArtScene scene;
    art_scene_compose(&scene, silhouette, false);
    art_scene_fit(&scene, probe.cr, width, height);
    cairo_device_to_user(probe.cr, &probe.x, &probe.y);
    art_scene_visit(&scene, probe_shape, &probe);
    cairo_destroy(probe.cr);
    cairo_surface_destroy(surface);
    return probe.found != MUSTER_NO_REGION && silhouette->regions[probe.found].present ? probe.found
                                                                                       : MUSTER_NO_REGION;
}
