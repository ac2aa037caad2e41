#include "config.h"

#include "paint/card-words.h"
#include "paint/text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Lengths are in hundredths of an inch on the printed card. */
#define WIDTH 350.0
#define HEIGHT (WIDTH / MUSTER_CARD_ASPECT)
#define MARGIN 10.0
#define INNER (WIDTH - 2 * MARGIN)
#define HEADER 46.0
#define POINTS_WIDTH 58.0
#define GAP 4.0
#define CAPTION_SIZE 8.5
#define SMALLEST_TEXT 6.5
#define SIDE_CAPTION 66.0
#define LARGEST_PIP 13.0
#define MOST_PIPS 72

typedef struct {
    double x, y, width, height;
} Area;

typedef struct {
    cairo_t *cr;
    PangoLayout *layout;
    const MusterPalette *palette;
    double scale;
} Pen;

typedef struct {
    double size; /* it shrinks from here until it fits */
    bool bold, wraps;
    PangoAlignment alignment;
    MusterColor color;
} Style;

static void set_font(const Pen *pen, double size, bool bold)
{
    const PangoFontDescription *given = pango_layout_get_font_description(pen->layout);
    PangoFontDescription *font = given ? pango_font_description_copy(given) : pango_font_description_new();

    pango_font_description_set_absolute_size(font, size * pen->scale * PANGO_SCALE);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(pen->layout, font);
    pango_font_description_free(font);
}

static double text_height(const Pen *pen)
{
    int height;

    pango_layout_get_size(pen->layout, NULL, &height);
    return pango_units_to_double(height) / pen->scale;
}

/* A line is centred in the area's height, and wrapped text starts at its top. */
static void put_text(const Pen *pen, Area area, const char *text, Style style)
{
    PangoLayout *layout = pen->layout;
    double smallest = fmax(SMALLEST_TEXT, style.wraps ? 0 : 0.6 * style.size), size = style.size;

    muster_layout_set_text(layout, text);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_alignment(layout, style.alignment);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, pango_units_from_double(area.width * pen->scale));
    pango_layout_set_height(layout, style.wraps ? pango_units_from_double(area.height * pen->scale) : -1);
    do {
        set_font(pen, size, style.bold);
        size -= 0.5;
    } while (size >= smallest && pango_layout_is_ellipsized(layout));

    double top = area.y + (style.wraps ? 0 : (area.height - text_height(pen)) / 2);

    muster_color_use(pen->cr, style.color);
    cairo_move_to(pen->cr, area.x * pen->scale, top * pen->scale);
    pango_cairo_show_layout(pen->cr, layout);
    cairo_new_path(pen->cr);
}

static void put_caption(const Pen *pen, Area area, const char *text, PangoAlignment alignment)
{
    put_text(pen, area, text, (Style){CAPTION_SIZE, .alignment = alignment, .color = pen->palette->dim_ink});
}

static void trace(const Pen *pen, Area area, double radius)
{
    const double xs[] = {area.x + area.width - radius, area.x + radius};
    const double ys[] = {area.y + area.height - radius, area.y + radius};

    cairo_new_sub_path(pen->cr);
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(pen->cr, xs[corner == 1 || corner == 2] * pen->scale, ys[corner / 2] * pen->scale,
                  radius * pen->scale, corner * G_PI_2, (corner + 1) * G_PI_2);
    cairo_close_path(pen->cr);
}

static void fill(const Pen *pen, Area area, double radius, MusterColor color)
{
    trace(pen, area, radius);
    muster_color_use(pen->cr, color);
    cairo_fill(pen->cr);
}

static void outline(const Pen *pen, Area area, double radius)
{
    trace(pen, area, radius);
    muster_color_use(pen->cr, pen->palette->outline);
    cairo_set_line_width(pen->cr, 0.8 * pen->palette->line_weight * pen->scale);
    cairo_stroke(pen->cr);
}

static void paint_header(const Pen *pen, const MusterCardFace *face, Area card)
{
    g_autofree char *subtitle = card_dup_subtitle(face), *points = g_strdup_printf("%d", card_points(face));
    MusterColor ink = pen->palette->frame_ink;
    double names = INNER - POINTS_WIDTH - GAP, right = WIDTH - MARGIN - POINTS_WIDTH;

    cairo_save(pen->cr);
    trace(pen, card, MARGIN);
    cairo_clip(pen->cr);
    fill(pen, (Area){0, 0, WIDTH, HEADER}, 0, pen->palette->frame);
    cairo_restore(pen->cr);
    put_text(pen, (Area){MARGIN, 5, names, 23}, face->chassis, (Style){19, .bold = true, .color = ink});
    put_text(pen, (Area){MARGIN, 28, names, 14}, subtitle, (Style){11, .color = ink});
    put_text(pen, (Area){right, 4, POINTS_WIDTH, 26}, points,
             (Style){24, .bold = true, .alignment = PANGO_ALIGN_RIGHT, .color = ink});
    put_text(pen, (Area){right, 29, POINTS_WIDTH, 13}, _("Points"),
             (Style){CAPTION_SIZE, .alignment = PANGO_ALIGN_RIGHT, .color = ink});
}

static void paint_boxes(const Pen *pen, Area row, CardBoxes boxes, MusterColor ground)
{
    double weights = 0, x = row.x;

    for (int i = 0; i < boxes.count; i++)
        weights += boxes.at[i].weight;
    for (int i = 0; i < boxes.count; i++) {
        double width = (row.width - GAP * (boxes.count - 1)) * boxes.at[i].weight / weights;

        fill(pen, (Area){x, row.y, width, row.height}, GAP, ground);
        put_caption(pen, (Area){x + 1, row.y + 2, width - 2, 11}, boxes.at[i].caption, PANGO_ALIGN_CENTER);
        put_text(pen, (Area){x + 1, row.y + 12, width - 2, row.height - 13}, boxes.at[i].text,
                 (Style){row.height - 18, .bold = true, .alignment = PANGO_ALIGN_CENTER,
                         .color = pen->palette->ink});
        x += width + GAP;
    }
}

/* In fives, to be counted at a glance and crossed off. Too many to draw are left to the figure. */
static void paint_pips(const Pen *pen, Area area, const char *caption, int count, bool round)
{
    g_autofree char *figure = g_strdup_printf("%d", count);
    double room = area.width - SIDE_CAPTION, step = LARGEST_PIP + 2.5;
    int rows = count * step * 1.07 > room ? 2 : 1, in_a_row = rows == 1 ? count : (count + 9) / 10 * 5;

    put_caption(pen, (Area){area.x, area.y, SIDE_CAPTION - 24, area.height}, caption, PANGO_ALIGN_LEFT);
    put_text(pen, (Area){area.x + SIDE_CAPTION - 24, area.y, 19, area.height}, figure,
             (Style){12, .bold = true, .alignment = PANGO_ALIGN_RIGHT, .color = pen->palette->ink});
    if (count > MOST_PIPS)
        return;
    if (rows > 1)
        step = fmin(area.height / rows, room / (in_a_row * 1.07));
    for (int i = 0; i < count; i++) {
        int column = i % in_a_row, row = i / in_a_row, fives = column / 5;
        double size = step * 0.84;
        Area pip = {area.x + SIDE_CAPTION + (column + 0.35 * fives) * step,
                    area.y + (area.height - rows * step) / 2 + (row + 0.08) * step, size, size};

        fill(pen, pip, round ? size / 2 : 2, round ? pen->palette->whole : pen->palette->neutral);
        outline(pen, pip, round ? size / 2 : 2);
    }
}

static void paint_heat_scale(const Pen *pen, Area area)
{
    /* Translators: the last step of the heat scale, at which a unit shuts down */
    const char *const steps[] = {"1", "2", "3", C_("heat", "S")};
    double step = area.width / G_N_ELEMENTS(steps);

    put_caption(pen, (Area){area.x, area.y + 2, area.width, 11}, _("Heat"), PANGO_ALIGN_CENTER);
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        Area box = {area.x + step * (double)i + 1, area.y + 17, step - 2, 19};

        outline(pen, box, 2);
        put_text(pen, box, steps[i],
                 (Style){10, .alignment = PANGO_ALIGN_CENTER, .color = pen->palette->ink});
    }
}

static MusterColor tint(const Pen *pen, double amount)
{
    return muster_color_mix(pen->palette->paper, pen->palette->outline, amount);
}

/* Both return the height at which they end. */

static double paint_attack_and_hull(const Pen *pen, const MusterCardFace *face, double top)
{
    const MusterStrikeFigures *figures = &face->card->figures;
    double heat = figures->tracks_heat ? 68 : 0;

    paint_boxes(pen, (Area){MARGIN, top, INNER - heat, 42}, card_attack(face), tint(pen, 0.14));
    if (figures->tracks_heat)
        paint_heat_scale(pen, (Area){WIDTH - MARGIN - heat + GAP, top, heat - GAP, 42});
    paint_pips(pen, (Area){MARGIN, top + 47, INNER, 23}, _("Armour"), figures->armor, true);
    paint_pips(pen, (Area){MARGIN, top + 71, INNER, 23}, _("Structure"), figures->structure, false);
    return top + 97;
}

static void paint_battery(const Pen *pen, const MusterStrikeCard *card, MusterStrikeBattery battery,
                          Area column)
{
    put_caption(pen, (Area){column.x, column.y - 12, column.width, 11}, muster_strike_battery_label(battery),
                PANGO_ALIGN_LEFT);
    for (int arc = 0; arc < MUSTER_STRIKE_ARC_COUNT; arc++) {
        const MusterStrikeDamage *damage = &card->arcs[arc].damage[battery];
        g_autofree char *text = muster_strike_dup_damage(damage, TRUE);

        put_text(pen, (Area){column.x, column.y + arc * column.height, column.width - GAP, 14},
                 damage->at[MUSTER_STRIKE_SHORT] != 0 ? text : "–",
                 (Style){11, .bold = true, .color = pen->palette->ink});
    }
}

static double paint_arcs(const Pen *pen, const MusterStrikeCard *card, double top)
{
    const double side = 42, row = 25;
    Area column = {MARGIN + side, top + 11, 0, row};
    int columns = 0;

    /* Translators: short, medium, long and extreme range */
    put_caption(pen, (Area){MARGIN, top - 1, side - GAP, 11}, _("S/M/L/E"), PANGO_ALIGN_LEFT);

    for (int arc = 0; arc < MUSTER_STRIKE_ARC_COUNT; arc++) {
        double y = column.y + arc * row;

        if (arc % 2 == 0)
            fill(pen, (Area){MARGIN, y - 0.5, INNER, row}, GAP, tint(pen, 0.14));
        put_caption(pen, (Area){MARGIN + GAP, y, side - GAP, row - 1}, muster_strike_arc_label(arc),
                    PANGO_ALIGN_LEFT);
        put_text(pen, (Area){column.x, y + 13, INNER - side, 10}, card->arcs[arc].specials,
                 (Style){CAPTION_SIZE, .color = pen->palette->ink});
    }
    for (MusterStrikeBattery battery = 0; battery < MUSTER_STRIKE_BATTERY_COUNT; battery++)
        columns += muster_strike_card_uses(card, battery);
    column.width = (INNER - side) / MAX(columns, 1);
    for (MusterStrikeBattery battery = 0; battery < MUSTER_STRIKE_BATTERY_COUNT; battery++) {
        if (muster_strike_card_uses(card, battery)) {
            paint_battery(pen, card, battery, column);
            column.x += column.width;
        }
    }
    return column.y + MUSTER_STRIKE_ARC_COUNT * row + 2;
}

/* A line may break between specials, and never within one. */
static char *dup_unbreakable(const char *specials)
{
    GString *text = g_string_new(NULL);

    for (const char *c = specials; *c; c++)
        g_string_append_printf(text, "%c%s", *c, strchr("/-*\"", *c) ? "\u2060" : "");
    return g_string_free(text, FALSE);
}

static void paint_specials(const Pen *pen, const char *specials, double top)
{
    g_autofree char *text = dup_unbreakable(specials);

    fill(pen, (Area){MARGIN, top, INNER, 0.6}, 0, tint(pen, 0.45));
    put_caption(pen, (Area){MARGIN, top + 4, 44, 15}, _("Specials"), PANGO_ALIGN_LEFT);
    put_text(pen, (Area){MARGIN + 44, top + 4, INNER - 44, HEIGHT - top - 9}, *text ? text : "–",
             (Style){12, .wraps = true, .color = pen->palette->ink});
}

void muster_card_paint(cairo_t *cr, PangoLayout *layout, const MusterCardFace *face,
                       const MusterPalette *palette, double width)
{
    const Pen pen = {cr, layout, palette, width / WIDTH};
    const Area card = {0.75, 0.75, WIDTH - 1.5, HEIGHT - 1.5};
    const double top = HEADER + 6, below = top + 33 + GAP;

    cairo_save(cr);
    fill(&pen, card, MARGIN, palette->paper);
    paint_header(&pen, face, card);
    paint_boxes(&pen, (Area){MARGIN, top, INNER, 33}, card_profile(face), tint(&pen, 0.06));
    paint_specials(&pen, face->card->specials,
                   face->card->figures.has_arcs ? paint_arcs(&pen, face->card, below)
                                                : paint_attack_and_hull(&pen, face, below));
    outline(&pen, card, MARGIN);
    cairo_restore(cr);
}
