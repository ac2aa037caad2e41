#include "paint/card.h"
#include "support/support.h"

#define WIDTH 350
#define HEIGHT 250
#define BORDER 20
#define STRIDE (WIDTH + 2 * BORDER)
#define ROWS (HEIGHT + 2 * BORDER)

static const MusterStrikeCard mek = {
    .figures = {.points = 30,
                .armor = 6,
                .structure = 4,
                .damage = {{3, 3, MUSTER_STRIKE_MINIMAL}},
                .type = MUSTER_STRIKE_MEK,
                .size = 2,
                .overheat = 1,
                .tmm = 2,
                .tracks_heat = true,
                .move = "10\"j"},
    .specials = "CASE, IF0*",
};

static const MusterStrikeCard ship = {
    .figures = {.points = 3000,
                .armor = 1980,
                .structure = 150,
                .threshold = 165,
                .type = MUSTER_STRIKE_WARSHIP,
                .size = 4,
                .aerospace = true,
                .has_arcs = true,
                .move = "3"},
    .specials = "KF, SPC",
    .arcs = {{.damage = {{{9, 9, 4, 0}}, {{627, 627, 627, 447}}}, .specials = "PNT5"}},
};

/* With a clear border round it. Caller frees. */
static guint32 *paint(const MusterCardFace *face, MusterPaletteKind palette)
{
    guint32 *pixels = g_new0(guint32, (gsize)STRIDE * ROWS);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((guchar *)pixels, CAIRO_FORMAT_ARGB32, STRIDE, ROWS, STRIDE * 4);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);

    cairo_translate(cr, BORDER, BORDER);
    muster_card_paint(cr, layout, face, muster_palette(palette), WIDTH);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return pixels;
}

static void assert_stays_inside(const MusterCardFace *face, MusterPaletteKind palette)
{
    g_autofree guint32 *pixels = paint(face, palette);
    int inside = 0, outside = 0;

    for (int i = 0; i < STRIDE * ROWS; i++) {
        int x = i % STRIDE - BORDER, y = i / STRIDE - BORDER;
        *(x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? &inside : &outside) += pixels[i] != 0;
    }
    g_assert_cmpint(outside, ==, 0);
    g_assert_cmpint(inside, >, WIDTH * HEIGHT * 98 / 100);
}

static void test_crowded_cards_stay_inside(void)
{
    g_autofree char *name = g_strnfill(400, 'W');
    MusterStrikeCard crowded[] = {mek, ship};

    for (gsize i = 0; i < G_N_ELEMENTS(crowded); i++) {
        crowded[i].figures.armor = 72;
        crowded[i].figures.structure = 100000;
        while (g_strlcat(crowded[i].specials, ", TUR(9/9/9, LRM9/9/9)", sizeof mek.specials) <
               sizeof mek.specials)
            continue;
        for (MusterPaletteKind palette = 0; palette < MUSTER_PALETTE_COUNT; palette++)
            assert_stays_inside(&(MusterCardFace){&crowded[i], name, name, name, "<b>\n\n\n&", 0}, palette);
    }
}

/* Counts the runs of pip colour along the row of pixels that has most. */
static int count_armor_pips(int armor)
{
    MusterColor color = muster_palette(MUSTER_PALETTE_LIGHT)->whole;
    guint32 wanted = 0xFF000000 | (guint32)(color.red * 255.5) << 16 | (guint32)(color.green * 255.5) << 8 |
                     (guint32)(color.blue * 255.5);
    MusterStrikeCard card = mek;
    int most = 0;

    card.figures.armor = armor;
    g_autofree guint32 *pixels = paint(&(MusterCardFace){&card, "", "", .skill = 4}, MUSTER_PALETTE_LIGHT);
    for (int y = 0; y < ROWS; y++) {
        int runs = 0;
        for (int i = y * STRIDE + 1; i < (y + 1) * STRIDE; i++)
            runs += pixels[i] == wanted && pixels[i - 1] != wanted;
        most = MAX(most, runs);
    }
    return most;
}

static void test_a_pip_for_each_point(void)
{
    g_assert_cmpint(count_armor_pips(0), ==, 0);
    g_assert_cmpint(count_armor_pips(7), ==, 7);
    g_assert_cmpint(count_armor_pips(40), ==, 20);
}

static void test_words(void)
{
    g_autofree char *mek_words =
        muster_card_describe(&(MusterCardFace){&mek, "Plain", "P-1", NULL, "Ann", 3});
    g_autofree char *ship_words = muster_card_describe(&(MusterCardFace){&ship, "Ship", "", .skill = 4});

    g_assert_cmpstr(mek_words, ==,
                    "Plain P-1 · Ann\nPoints: 36\nType: BM, Size: 2, Move: 10\"j, TMM: 2, Skill: 3\n"
                    "Short +0: 3, Medium +2: 3, Long +4: 0*, Overheat: 1\nArmour: 6, Structure: 4\n"
                    "Specials: CASE, IF0*");
    g_assert_nonnull(strstr(ship_words, "\nFront: Standard 9/9/4/0 Capital 627/627/627/447, PNT5\n"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/card/stays-inside", test_crowded_cards_stay_inside);
    g_test_add_func("/card/pips", test_a_pip_for_each_point);
    g_test_add_func("/card/words", test_words);
    return g_test_run();
}
