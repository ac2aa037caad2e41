#include "paint/silhouette/silhouette.h"
#include "support/support.h"

#include <muster/library.h>

#define SIZE 240
#define PROBE_STEP 5

static MusterSilhouetteStyle style_of(MusterPaletteKind kind)
{
    return (MusterSilhouetteStyle){muster_palette(kind), NULL, true, MUSTER_NO_REGION, MUSTER_NO_REGION};
}

/* Every location there, with plate and frame. */
static MusterSilhouette whole(MusterFigure figure)
{
    MusterSilhouette silhouette = {figure};
    for (int i = 0; i < MUSTER_MAX_LOCATIONS; i++)
        silhouette.regions[i] = (MusterRegion){true, "AB", {30, 30}, {10, 10}, {20, 20}};
    return silhouette;
}

/* The pixels, of the plain figure if STYLE is NULL. */
static GBytes *render(const MusterSilhouette *silhouette, const MusterSilhouetteStyle *style, double size)
{
    guint32 *pixels = g_new0(guint32, SIZE * SIZE);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((guchar *)pixels, CAIRO_FORMAT_ARGB32, SIZE, SIZE, SIZE * 4);
    cairo_t *cr = cairo_create(surface);
    if (style)
        muster_silhouette_paint(cr, silhouette, style, size, size);
    else
        muster_silhouette_paint_plain(cr, silhouette->figure, size, size);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return g_bytes_new_take(pixels, sizeof *pixels * SIZE * SIZE);
}

/* Takes PICTURE, and fails the test if SEEN has its like. */
static void assert_new(GHashTable *seen, GBytes *picture)
{
    g_assert_true(g_hash_table_add(seen, picture));
}

static GHashTable *new_picture_set(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

/* A bit for each location that some point of the drawing leads to. */
static unsigned reachable(const MusterSilhouette *silhouette, int from_x, int to_x)
{
    unsigned found = 0;
    for (int y = 0; y < SIZE; y += 3 * PROBE_STEP) {
        for (int x = from_x; x < to_x; x += 2 * PROBE_STEP) {
            int location = muster_silhouette_locate(silhouette, SIZE, SIZE, x, y);
            found |= location == MUSTER_NO_REGION ? 0 : 1U << location;
        }
    }
    return found;
}

static void test_figures_differ_and_stay_inside(void)
{
    g_autoptr(GHashTable) seen = new_picture_set();
    MusterSilhouetteStyle style = style_of(MUSTER_PALETTE_LIGHT);
    for (MusterFigure figure = 0; figure < MUSTER_FIGURE_COUNT; figure++) {
        MusterSilhouette silhouette = whole(figure);
        GBytes *picture = render(&silhouette, &style, SIZE - 1);
        const guint32 *pixels = g_bytes_get_data(picture, NULL);
        for (int i = 0; i < SIZE; i++)
            g_assert_cmphex(pixels[i * SIZE + SIZE - 1] | pixels[(SIZE - 1) * SIZE + i], ==, 0);
        assert_new(seen, picture);
        g_bytes_unref(render(&silhouette, &style, 0));
    }
}

static void test_plain_figures_are_grey(void)
{
    for (MusterFigure figure = 0; figure < MUSTER_FIGURE_COUNT; figure++) {
        g_autoptr(GBytes) picture = render(&(MusterSilhouette){figure}, NULL, 72);
        const guint32 *pixels = g_bytes_get_data(picture, NULL);
        int opaque = 0;
        for (int i = 0; i < SIZE * SIZE; i++) {
            g_assert_cmphex(pixels[i] >> 8 & 0xFFFF, ==, pixels[i] & 0xFFFF);
            opaque += pixels[i] >> 24 == 0xFF;
        }
        g_assert_cmpint(opaque, >, 500);
    }
}

/* With no numbers, and on paper with no colour either. */
static void test_every_state_looks_different(void)
{
    static const MusterRegion states[] = {
        {true, NULL, {30, 30}, {0}, {20, 20}},
        {true, NULL, {15, 30}, {0}, {20, 20}},
        {true, NULL, {0, 30}, {0}, {20, 20}},
        {true, NULL, {0, 30}, {0}, {0, 20}, MUSTER_LOCATION_DESTROYED},
        {true, NULL, {30, 30}, {0}, {20, 20}, MUSTER_LOCATION_BLOWN_OFF},
        {true, NULL, {30, 30}, {0}, {20, 20}, MUSTER_LOCATION_BREACHED},
    };
    g_autoptr(GHashTable) seen = new_picture_set();
    for (MusterPaletteKind kind = 0; kind < MUSTER_PALETTE_COUNT; kind++) {
        MusterSilhouetteStyle style = style_of(kind);
        MusterSilhouette silhouette = whole(MUSTER_FIGURE_BIPED);
        style.numbers = false;
        for (size_t i = 0; i < G_N_ELEMENTS(states); i++) {
            silhouette.regions[MUSTER_MEK_LEFT_ARM] = states[i];
            assert_new(seen, render(&silhouette, &style, SIZE));
        }
        style.selected = MUSTER_MEK_HEAD;
        assert_new(seen, render(&silhouette, &style, SIZE));
    }
}

static void test_left_is_on_the_left(void)
{
    static const struct {
        MusterFigure figure;
        unsigned left, right;
    } cases[] = {
        {MUSTER_FIGURE_BIPED, 1 << 3 | 1 << 5 | 1 << 7, 1 << 2 | 1 << 4 | 1 << 6},
        {MUSTER_FIGURE_QUAD, 1 << 3 | 1 << 5 | 1 << 7, 1 << 2 | 1 << 4 | 1 << 6},
        {MUSTER_FIGURE_TRACKED, 1 << 3, 1 << 2},
        {MUSTER_FIGURE_FIGHTER, 1 << 1, 1 << 2},
        {MUSTER_FIGURE_WARSHIP, 1 << 1 | 1 << 4 | 1 << 7, 1 << 2 | 1 << 5 | 1 << 8},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        MusterSilhouette silhouette = whole(cases[i].figure);
        g_assert_cmphex(reachable(&silhouette, 0, SIZE / 2) & (cases[i].left | cases[i].right), ==,
                        cases[i].left);
    }
}

static void test_sample_locations_can_be_picked(void)
{
    g_autoptr(MusterLibrary) library = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    for (guint i = 0; i < entries->len; i++) {
        const MusterDesign *design =
            muster_library_find(library, ((MusterEntry *)entries->pdata[i])->file, NULL);
        g_autofree MusterCondition *condition = muster_condition_new(design);
        MusterSilhouette built, now;
        muster_silhouette_init(&built, design, NULL);
        muster_silhouette_init(&now, design, condition);
        g_assert_true(muster_silhouette_equal(&built, &now));

        unsigned found = reachable(&built, 0, SIZE);
        for (int location = 0; location < design->location_count; location++)
            if (built.regions[location].present && design->locations[location].armor > 0)
                g_assert_true(found & 1U << location);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/silhouette/figures", test_figures_differ_and_stay_inside);
    g_test_add_func("/silhouette/plain", test_plain_figures_are_grey);
    g_test_add_func("/silhouette/states", test_every_state_looks_different);
    g_test_add_func("/silhouette/sides", test_left_is_on_the_left);
    g_test_add_func("/silhouette/samples", test_sample_locations_can_be_picked);
    return g_test_run();
}
