#include "paint/bars.h"
#include "support/support.h"

#define WIDTH 300
#define HEIGHT 400

/* How far the pixels of one colour reach. */
typedef struct {
    int left, right, bottom;
} Reach;

static Reach reach_of(const guint32 *pixels, MusterColor color)
{
    guint32 wanted = 0xFF000000 | (guint32)(color.red * 255.5) << 16 | (guint32)(color.green * 255.5) << 8 |
                     (guint32)(color.blue * 255.5);
    Reach reach = {WIDTH, 0, 0};
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (pixels[i] == wanted)
            reach = (Reach){MIN(reach.left, i % WIDTH), MAX(reach.right, i % WIDTH + 1), i / WIDTH};
    return reach;
}

static void measure_bars(int lost, int gained, int fresh_value, Reach *loss, Reach *gain)
{
    const MusterPalette *palette = muster_palette(MUSTER_PALETTE_LIGHT);
    MusterBars bars;
    muster_bars_init(&bars,
                     &(MusterAttribution){2, {{MUSTER_TERM_ARMOR, -lost}, {MUSTER_TERM_EXPLOSIVE, gained}}},
                     fresh_value);
    g_autofree guint32 *pixels = g_new0(guint32, WIDTH * HEIGHT);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((guchar *)pixels, CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT, WIDTH * 4);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    double height = muster_bars_paint(cr, layout, &bars, palette, WIDTH);
    g_assert_cmpfloat(muster_bars_paint(NULL, layout, &bars, palette, WIDTH), ==, height);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);

    *loss = reach_of(pixels, palette->loss);
    *gain = reach_of(pixels, palette->gain);
    g_assert_cmpint(gain->bottom, <, height);
}

static void test_bars_are_to_scale(void)
{
    Reach loss, gain;
    measure_bars(200, 100, 400, &loss, &gain);
    g_assert_cmpint(loss.right, <=, gain.left);
    g_assert_cmpfloat_with_epsilon(loss.right - loss.left, 200, 2.5);
    g_assert_cmpfloat_with_epsilon(gain.right - gain.left, 100, 2.5);
}

static void test_small_changes_look_small_but_show(void)
{
    Reach loss, gain;
    measure_bars(20, 1, 4000, &loss, &gain);
    g_assert_cmpint(loss.right - loss.left, <, WIDTH / 20);
    g_assert_cmpint(gain.right, >, gain.left);
}

static void test_words(void)
{
    MusterBars bars;
    muster_bars_init(&bars, &(MusterAttribution){2, {{MUSTER_TERM_ARMOR, -2}, {MUSTER_TERM_EXPLOSIVE, 21}}},
                     432);
    g_autofree char *words = muster_bars_describe(&bars);
    g_assert_cmpstr(words, ==,
                    "Armour: −2 (Plate shot away)\n"
                    "Explosion risk: +21 (Less on board can explode, so that penalty shrinks)");

    for (MusterTerm term = 0; term < MUSTER_TERM_COUNT; term++) {
        muster_bars_init(&bars, &(MusterAttribution){2, {{term, -1}, {term, 1}}}, 100);
        g_assert_nonnull(bars.rows[0].note);
        g_assert_cmpstr(bars.rows[0].note, !=, bars.rows[1].note);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/bars/scale", test_bars_are_to_scale);
    g_test_add_func("/bars/small-changes", test_small_changes_look_small_but_show);
    g_test_add_func("/bars/words", test_words);
    return g_test_run();
}
