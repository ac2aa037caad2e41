#include "paint/palette.h"
#include "support/support.h"

#include <math.h>

static double luminance(MusterColor color)
{
    return 0.2126 * pow(color.red, 2.2) + 0.7152 * pow(color.green, 2.2) + 0.0722 * pow(color.blue, 2.2);
}

static double contrast(MusterColor ink, MusterColor ground)
{
    double a = luminance(ink) + 0.05, b = luminance(ground) + 0.05;
    return MAX(a, b) / MIN(a, b);
}

static void assert_legible(MusterColor ink, MusterColor ground)
{
    g_assert_cmpfloat(contrast(ink, ground), >=, 4.5);
}

static void test_numbers_are_legible(void)
{
    for (MusterPaletteKind kind = 0; kind < MUSTER_PALETTE_COUNT; kind++) {
        const MusterPalette *palette = muster_palette(kind);
        for (int tenths = 0; tenths <= 10; tenths++)
            assert_legible(palette->ink, muster_palette_plate(palette, tenths / 10.0));
        assert_legible(palette->ink, palette->bare);
        assert_legible(palette->ink, palette->best_ground);
        assert_legible(palette->dim_ink, palette->paper);
        assert_legible(palette->frame_ink, palette->frame);
        assert_legible(palette->hurt_frame_ink, palette->hurt_frame);
    }
}

/* A card is white in a light style, and 8% lighter than the window in a dark one. */
static void test_tracks_show_on_cards(void)
{
    for (MusterPaletteKind kind = 0; kind < MUSTER_PALETTE_PRINT; kind++) {
        const MusterPalette *palette = muster_palette(kind);
        MusterColor card = muster_color_mix(palette->paper, (MusterColor){1, 1, 1, 1}, 0.08);
        g_assert_cmpfloat(contrast(palette->track, card), >, 1.15);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/palette/numbers-are-legible", test_numbers_are_legible);
    g_test_add_func("/palette/tracks-show-on-cards", test_tracks_show_on_cards);
    return g_test_run();
}
