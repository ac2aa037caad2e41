#include "paint/paper/pen.h"

#include "paint/text.h"

#include <math.h>
#include <muster/escape.h>

/* Narrow faces with a true bold, which embed in a PDF as text. */
#define FAMILIES "Liberation Sans,Nimbus Sans,Arial,Noto Sans,Sans"
#define SMALLEST_SHARE 0.68
#define SMALLEST_TYPE 4.75
#define SIZE_STEP 0.25
#define HALF_CAPITAL 0.355
#define PIP_GROUP 5
#define GROUP_GAP 0.35 /* of a pitch */
#define PIP_SHARE 0.8
#define TOLERANCE 0.01

void pen_init(Pen *pen, cairo_t *cr)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    PangoAttrList *attributes = pango_attr_list_new();

    /* Lines then break alike on the screen and on any printer. */
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_destroy(options);

    *pen = (Pen){cr, pango_layout_new(context), pango_font_description_new()};
    g_object_unref(context);
    pango_font_description_set_family_static(pen->font, FAMILIES);
    /* A ligature would hide "Rifle" from a search. */
    pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
    pango_layout_set_attributes(pen->layout, attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_auto_dir(pen->layout, FALSE);
}

void pen_clear(Pen *pen)
{
    g_object_unref(pen->layout);
    pango_font_description_free(pen->font);
}

Box box_cut_top(Box *box, double height)
{
    box->y += height;
    box->height -= height;
    return (Box){box->x, box->y - height, box->width, height};
}

Box box_cut_bottom(Box *box, double height)
{
    box->height -= height;
    return (Box){box->x, box->y + box->height, box->width, height};
}

Box box_cut_left(Box *box, double width)
{
    box->x += width;
    box->width -= width;
    return (Box){box->x - width, box->y, width, box->height};
}

Box box_cut_right(Box *box, double width)
{
    box->width -= width;
    return (Box){box->x + box->width, box->y, width, box->height};
}

Box box_inset(Box box, double across, double down)
{
    return (Box){box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

static void use_grey(const Pen *pen, double grey)
{
    cairo_set_source_rgb(pen->cr, grey, grey, grey);
}

/* Sizes go in steps, so that few fonts are loaded. */
static void set_size(const Pen *pen, double size)
{
    pango_font_description_set_absolute_size(pen->font, floor(size / SIZE_STEP) * SIZE_STEP * PANGO_SCALE);
    pango_layout_set_font_description(pen->layout, pen->font);
}

static void start_text(const Pen *pen, Type type, const char *text)
{
    pango_font_description_set_weight(pen->font, type.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(pen->font, type.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    set_size(pen, type.size);
    muster_layout_set_text(pen->layout, text);
    pango_layout_set_alignment(pen->layout, PANGO_ALIGN_LEFT);
    pango_layout_set_wrap(pen->layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(pen->layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(pen->layout, -1);
    pango_layout_set_height(pen->layout, -1);
    use_grey(pen, type.grey);
}

static void shrink_to_fit(const Pen *pen, double size, double smallest)
{
    do {
        set_size(pen, size);
        size -= SIZE_STEP;
    } while (size >= smallest && pango_layout_is_ellipsized(pen->layout));
}

static Box measure(const Pen *pen)
{
    int width, height;

    pango_layout_get_size(pen->layout, &width, &height);
    return (Box){0, 0, pango_units_to_double(width), pango_units_to_double(height)};
}

static void show(const Pen *pen, double x, double y)
{
    cairo_move_to(pen->cr, x, y);
    pango_cairo_show_layout(pen->cr, pen->layout);
    cairo_new_path(pen->cr);
}

double pen_text(const Pen *pen, Box box, Type type, const char *text)
{
    if (!text || !*text || box.width <= 0)
        return 0;
    g_autoptr(GString) plain = g_string_new(NULL);

    muster_append_plain(plain, text);
    start_text(pen, type, plain->str);
    double width = measure(pen).width;
    if (width > box.width) {
        double smallest = fmax(SMALLEST_TYPE, SMALLEST_SHARE * type.size);

        pango_layout_set_width(pen->layout, pango_units_from_double(box.width));
        shrink_to_fit(pen, fmax(smallest, type.size * box.width / width), smallest);
        width = measure(pen).width;
    }

    double slack = box.width - width, middle = box.y + box.height / 2;
    double x = box.x + (type.alignment == PANGO_ALIGN_LEFT    ? 0
                        : type.alignment == PANGO_ALIGN_RIGHT ? slack
                                                              : slack / 2);
    show(pen, x,
         middle + HALF_CAPITAL * type.size - pango_units_to_double(pango_layout_get_baseline(pen->layout)));
    if (type.struck)
        pen_fill(pen, (Box){x - 1, middle - 0.1, width + 2, 0.7}, PEN_BLACK);
    return width;
}

double pen_print(const Pen *pen, Box box, Type type, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return pen_text(pen, box, type, text);
}

double pen_paragraphs(const Pen *pen, Box box, Type type, const char *text)
{
    if (!*text)
        return 0;
    start_text(pen, type, text);
    pango_layout_set_width(pen->layout, pango_units_from_double(box.width));
    pango_layout_set_height(pen->layout, pango_units_from_double(fmax(box.height, 0)));
    shrink_to_fit(pen, type.size, SMALLEST_TYPE);
    show(pen, box.x, box.y);
    return measure(pen).height;
}

void pen_figure(const Pen *pen, Box box, PangoAlignment alignment, const char *caption, const char *figure)
{
    pen_text(pen, box_cut_top(&box, 9), (Type){6.5, alignment, .grey = PEN_DIM}, caption);
    pen_text(pen, box, (Type){0.8 * box.height, alignment, .bold = true}, figure);
}

void pen_fill(const Pen *pen, Box box, double grey)
{
    use_grey(pen, grey);
    cairo_rectangle(pen->cr, box.x, box.y, box.width, box.height);
    cairo_fill(pen->cr);
}

void pen_frame(const Pen *pen, Box box, double weight, double grey)
{
    use_grey(pen, grey);
    cairo_set_line_width(pen->cr, weight);
    cairo_rectangle(pen->cr, box.x, box.y, box.width, box.height);
    cairo_stroke(pen->cr);
}

void pen_rule(const Pen *pen, Box box, double weight, double grey)
{
    use_grey(pen, grey);
    cairo_set_line_width(pen->cr, weight);
    cairo_move_to(pen->cr, box.x, box.y + box.height);
    cairo_rel_line_to(pen->cr, box.width, 0);
    cairo_stroke(pen->cr);
}

Box pen_panel(const Pen *pen, Box box, bool inverted)
{
    Box title = {box.x, box.y, box.width, PEN_TITLE};

    pen_fill(pen, title, inverted ? PEN_BLACK : PEN_BAND);
    pen_frame(pen, box, 0.6, PEN_BLACK);
    return box_inset(title, PEN_PAD, 0);
}

int pips_in_a_row(double width, double pitch)
{
    return PIP_GROUP *
           MAX(1, (int)((width / pitch + GROUP_GAP + 1 - PIP_SHARE + TOLERANCE) / (PIP_GROUP + GROUP_GAP)));
}

static double pip_offset(int column, double pitch)
{
    int groups = column / PIP_GROUP;

    return (column + GROUP_GAP * groups) * pitch;
}

double pips_width(int count, double pitch)
{
    return pip_offset(count - 1, pitch) + PIP_SHARE * pitch;
}

double pips_height(int count, double width, double pitch)
{
    return ceil((double)count / pips_in_a_row(width, pitch)) * pitch;
}

static void trace_pips(const Pen *pen, Box box, Pips pips, int first, int end)
{
    int in_a_row = pips_in_a_row(box.width, pips.pitch);
    double radius = PIP_SHARE * pips.pitch / 2, half_side = 0.92 * radius;

    for (int i = first; i < end; i++) {
        int row = i / in_a_row;
        double x = box.x + pip_offset(i % in_a_row, pips.pitch) + radius,
               y = box.y + (row + 0.5) * pips.pitch;

        cairo_new_sub_path(pen->cr);
        if (pips.square)
            cairo_rectangle(pen->cr, x - half_side, y - half_side, 2 * half_side, 2 * half_side);
        else
            cairo_arc(pen->cr, x, y, radius, 0, 2 * G_PI);
    }
}

void pen_pips(const Pen *pen, Box box, Pips pips)
{
    int left = CLAMP(pips.left, 0, pips.full);

    use_grey(pen, PEN_BLACK);
    cairo_set_line_width(pen->cr, 0.5);
    trace_pips(pen, box, pips, left, pips.full);
    cairo_fill_preserve(pen->cr);
    trace_pips(pen, box, pips, 0, left);
    cairo_stroke(pen->cr);
}
