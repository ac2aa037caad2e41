#include "paint/sprite/sprite.h"
#include "support/engine/installs.h"
#include "support/support.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <muster/error.h>

#define WIDTH MUSTER_SPRITE_WIDTH
#define HEIGHT MUSTER_SPRITE_HEIGHT

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

static const MusterDesign tern = {.chassis = "Tern", .model = "A", .motion = MUSTER_MOTION_BIPED, .tons = 55};

static GdkPixbuf *picture_new(int width, int height, guint32 rgba)
{
    GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
    gdk_pixbuf_fill(picture, rgba);
    return picture;
}

static void fill(GdkPixbuf *picture, int x, int y, int width, int height, guint32 rgba)
{
    g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(picture, x, y, width, height);
    gdk_pixbuf_fill(part, rgba);
}

/* Takes over PICTURE. */
static void save(const char *below_images, GdkPixbuf *picture)
{
    g_autofree char *relative = g_build_filename("mm/data/images", below_images, NULL);
    g_autofree char *path = test_scratch_path(relative);
    g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
    g_object_unref(picture);
}

/* Its red is twice its column, and its green twice its row. */
static void save_ramp_camo(void)
{
    GdkPixbuf *camo = picture_new(WIDTH, HEIGHT, 0);
    for (guint32 y = 0; y < HEIGHT; y++) {
        for (guint32 x = 0; x < WIDTH; x++)
            fill(camo, (int)x, (int)y, 1, 1, 2 * x << 24 | 2 * y << 16 | 0xFF);
    }
    save("camo/Test/ramp.png", camo);
}

static MusterSpritePainter *open_painter(void)
{
    test_install_write("mm/data/images/units/mekset.txt", "chassis Tern tern.png");
    g_autofree char *root = test_scratch_path("mm");
    g_autoptr(MusterPictures) pictures = muster_pictures_new(root);
    return muster_sprite_painter_new(pictures);
}

/* Premultiplied ARGB. */
static guint32 pixel_at(cairo_surface_t *surface, int x, int y)
{
    cairo_surface_flush(surface);
    return (
        (guint32 *)(cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface)))[x];
}

static void test_only_grey_is_painted(void)
{
    GdkPixbuf *sprite = picture_new(WIDTH, HEIGHT, 0xFFFFFF00);
    fill(sprite, 0, 0, 1, 1, 0xFFFFFFFF);
    fill(sprite, 1, 0, 1, 1, 0x808080FF);
    fill(sprite, 2, 0, 1, 1, 0x808081FF);
    fill(sprite, 3, 0, 1, 1, 0xFFFFFF80);
    save("units/tern.png", sprite);
    g_autoptr(MusterSpritePainter) painter = open_painter();

    g_autoptr(cairo_surface_t) coral = muster_sprite_painter_unit(
        painter, &tern, &(MusterSpriteCamo){MUSTER_CATEGORY_COLOUR, "CORAL", 33, 7});
    g_assert_cmphex(pixel_at(coral, 0, 0), ==, 0xFFFF7F50);
    g_assert_cmphex(pixel_at(coral, 1, 0), ==, 0xFF803F28);
    g_assert_cmphex(pixel_at(coral, 2, 0), ==, 0xFF808081);
    g_assert_cmphex(pixel_at(coral, 3, 0), ==, 0x80804028);
    g_assert_cmphex(pixel_at(coral, 4, 0), ==, 0);

    const MusterSpriteCamo plain[] = {{0}, {MUSTER_CATEGORY_NO_CAMO, "RED"}, {"Absent/", "a.png"}};
    for (gsize i = 0; i < G_N_ELEMENTS(plain); i++) {
        g_autoptr(cairo_surface_t) grey = muster_sprite_painter_unit(painter, &tern, &plain[i]);
        g_assert_cmphex(pixel_at(grey, 1, 0), ==, 0xFF808080);
    }
}

static void test_rotation_and_scale(void)
{
    static const struct {
        int rotation, scale, x, y;
        guint32 red, green;
    } cases[] = {
        {0, 10, 10, 20, 20, 40},     {0, 0, 83, 71, 166, 142},
        {180, 10, 10, 20, 146, 102}, {90, 10, 50, 30, 94, 88},
        {-270, 10, 50, 30, 94, 88},  {0, 30, 40, 34, 82, 70}, /* magnified about the centre */
        {0, 5, 42, 36, 85, 73},                               /* between two pixels */
        {0, 5, 10, 70, 41, 77},                               /* mirrored at both edges */
    };
    save_ramp_camo();
    save("units/tern.png", picture_new(WIDTH, HEIGHT, 0xFFFFFFFF));
    g_autoptr(MusterSpritePainter) painter = open_painter();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        MusterSpriteCamo camo = {"Test/", "ramp.png", cases[i].rotation, cases[i].scale};
        guint32 expected = 0xFF000000 | cases[i].red << 16 | cases[i].green << 8;
        g_autoptr(cairo_surface_t) unit = muster_sprite_painter_unit(painter, &tern, &camo);
        g_autoptr(cairo_surface_t) swatch = muster_sprite_painter_camo(painter, &camo, NULL);
        g_assert_cmphex(pixel_at(unit, cases[i].x, cases[i].y), ==, expected);
        g_assert_cmphex(pixel_at(swatch, cases[i].x, cases[i].y), ==, expected);
    }
    g_autoptr(cairo_surface_t) extreme =
        muster_sprite_painter_camo(painter, &(MusterSpriteCamo){"Test/", "ramp.png", G_MININT, -1}, NULL);
    g_assert_nonnull(extreme);
}

static cairo_surface_t *paint_from_atlas(const char *region)
{
    g_autofree char *map = g_strdup_printf("- originalFilePath: data/images/units/tern.png\n"
                                           "  atlasFilePath: data/images/units/atlas.png%s\n",
                                           region);
    test_install_write("mm/data/images/imgFileAtlasMap.yml", map);
    g_autoptr(MusterSpritePainter) painter = open_painter();
    return muster_sprite_painter_unit(painter, &tern, NULL);
}

static void test_tall_atlas(void)
{
    GdkPixbuf *atlas = picture_new(2 * WIDTH, 9000, 0xFF0000FF);
    fill(atlas, WIDTH, 8900, WIDTH, HEIGHT, 0x00FF00FF);
    fill(atlas, 2 * WIDTH - 1, 8900 + HEIGHT - 1, 1, 1, 0x0000FFFF);
    save("units/atlas.png", atlas);
    g_autoptr(cairo_surface_t) unit = paint_from_atlas("(84,8900-84,72)");
    g_assert_cmphex(pixel_at(unit, 0, 0), ==, 0xFF00FF00);
    g_assert_cmphex(pixel_at(unit, WIDTH - 1, HEIGHT - 1), ==, 0xFF0000FF);
    g_autoptr(cairo_surface_t) beyond = paint_from_atlas("(84,8990-84,72)");
    g_assert_cmphex(pixel_at(beyond, 0, 0), ==, 0);
}

static guint count_red(cairo_surface_t *surface)
{
    guint count = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            guint32 pixel = pixel_at(surface, x, y);
            count += (pixel >> 16 & 0xFF) > 0x40 && (pixel & 0xFFFF) == 0;
        }
    }
    return count;
}

static void test_silhouette_stands_in(void)
{
    test_install_write("mm/data/images/units/tern.png", "\x89PNG and no more");
    g_autoptr(MusterSpritePainter) painter = open_painter();
    const MusterSpriteCamo maroon = {MUSTER_CATEGORY_COLOUR, "MAROON"};
    const MusterDesign tank = {"Ox", "", .family = MUSTER_FAMILY_VEHICLE, .motion = MUSTER_MOTION_TRACKED};
    g_autoptr(cairo_surface_t) mek = muster_sprite_painter_unit(painter, &tern, &maroon);
    g_autoptr(cairo_surface_t) vehicle = muster_sprite_painter_unit(painter, &tank, &maroon);
    g_autoptr(cairo_surface_t) unknown = muster_sprite_painter_unit(painter, NULL, &maroon);
    g_assert_cmpuint(count_red(mek), >, 300);
    g_assert_cmpuint(count_red(vehicle), >, 300);
    g_assert_cmpuint(count_red(vehicle), !=, count_red(mek));
    g_assert_cmpuint(count_red(unknown), >, 0);
}

static void assert_camo_refused(MusterSpritePainter *painter, const char *name, MusterError code)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(muster_sprite_painter_camo(painter, &(MusterSpriteCamo){"", name}, &error));
    g_assert_error(error, MUSTER_ERROR, (int)code);
    g_assert_nonnull(strstr(error->message, name));
}

static void test_refusals(void)
{
    save("camo/widest.png", picture_new(8192, 1, 0x102030FF));
    save("camo/wide.png", picture_new(8193, 1, 0));
    save("camo/tall.png", picture_new(1, 8193, 0));
    test_install_write("mm/data/images/camo/vast.gif",
                       "GIF89a\x10\x30\x10\x30\x01\x01\x01,\x01\x01\x01\x01\x01\x01");
    test_install_write("mm/data/images/camo/vector.png", "<svg xmlns='http://www.w3.org/2000/svg'/>");
    test_install_write("mm/data/images/camo/empty.jpg", "");
    g_autoptr(MusterSpritePainter) painter = open_painter();
    g_autoptr(cairo_surface_t) widest =
        muster_sprite_painter_camo(painter, &(MusterSpriteCamo){"", "widest.png"}, NULL);
    g_assert_cmphex(pixel_at(widest, WIDTH - 1, HEIGHT - 1), ==, 0xFF102030);
    for (int from_cache = 0; from_cache < 2; from_cache++) {
        assert_camo_refused(painter, "wide.png", MUSTER_ERROR_LIMIT);
        assert_camo_refused(painter, "tall.png", MUSTER_ERROR_LIMIT);
        assert_camo_refused(painter, "vast.gif", MUSTER_ERROR_LIMIT);
        assert_camo_refused(painter, "vector.png", MUSTER_ERROR_MALFORMED);
        assert_camo_refused(painter, "empty.jpg", MUSTER_ERROR_MALFORMED);
        assert_camo_refused(painter, "absent.png", MUSTER_ERROR_NOT_FOUND);
    }
}

static void test_portrait(void)
{
    save("portraits/Crew/tall.png", picture_new(100, 200, 0x808080FF));
    g_autoptr(MusterSpritePainter) painter = open_painter();
    g_autoptr(cairo_surface_t) portrait =
        muster_sprite_painter_portrait(painter, "Crew/", "tall.png", 64, NULL);
    g_assert_cmpint(cairo_image_surface_get_width(portrait), ==, 32);
    g_assert_cmpint(cairo_image_surface_get_height(portrait), ==, 64);

    g_autoptr(cairo_surface_t) page = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 20, 20);
    cairo_t *cr = cairo_create(page);
    muster_sprite_draw(cr, portrait, 0, 0, 20, 20);
    cairo_destroy(cr);
    g_assert_cmphex(pixel_at(page, 4, 0), ==, 0);
    g_assert_cmphex(pixel_at(page, 5, 0), ==, 0xFF808080);
    g_assert_cmphex(pixel_at(page, 14, 19), ==, 0xFF808080);
}

static gpointer paint_many(gpointer painter)
{
    for (int i = 0; i < 700; i++) {
        g_autofree char *model = g_strdup_printf("%d", i);
        const MusterDesign design = {.chassis = "Tern", .model = model};
        g_autoptr(cairo_surface_t) unit = muster_sprite_painter_unit(painter, &design, NULL);
        g_assert_cmphex(pixel_at(unit, 0, 0), ==, 0xFFFFFFFF);
    }
    return NULL;
}

static void test_cache_is_bounded(void)
{
    save_ramp_camo();
    save("units/tern.png", picture_new(WIDTH, HEIGHT, 0xFFFFFFFF));
    g_autoptr(MusterSpritePainter) painter = open_painter();
    const MusterSpriteCamo camo = {"Test/", "ramp.png"};
    g_assert_null(muster_sprite_painter_peek_unit(painter, &tern, NULL));
    cairo_surface_destroy(muster_sprite_painter_unit(painter, &tern, NULL));
    g_assert_null(muster_sprite_painter_peek_unit(painter, &tern, &camo));
    cairo_surface_destroy(muster_sprite_painter_unit(painter, &tern, &camo));
    g_autoptr(cairo_surface_t) peeked = muster_sprite_painter_peek_unit(painter, &tern, &camo);
    g_assert_cmphex(pixel_at(peeked, 1, 2), ==, 0xFF020400);

    GThread *other = g_thread_new(NULL, paint_many, painter);
    paint_many(painter);
    g_thread_join(other);
    g_assert_null(muster_sprite_painter_peek_unit(painter, &tern, NULL));
}

static void test_corpus_camos(void)
{
    g_autofree char *root = test_corpus_path("installs/0.50");
    if (!root)
        return;
    g_autoptr(MusterPictures) pictures = muster_pictures_new(root);
    g_autoptr(MusterSpritePainter) painter = muster_sprite_painter_new(pictures);
    const GPtrArray *categories = muster_pictures_categories(pictures, MUSTER_PICTURE_CAMO);
    g_assert_cmpuint(categories->len, >, 0);
    for (guint i = 0; i < categories->len; i++) {
        const GPtrArray *camos = ((const MusterPictureCategory *)categories->pdata[i])->pictures;
        for (guint j = 0; j < camos->len; j++) {
            const MusterPicture *camo = camos->pdata[j];
            g_autoptr(GError) error = NULL;
            cairo_surface_destroy(
                muster_sprite_painter_camo(painter, &(MusterSpriteCamo){camo->category, camo->name}, &error));
            g_assert_no_error(error);
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/sprite/only-grey-is-painted", test_only_grey_is_painted);
    g_test_add_func("/sprite/rotation-and-scale", test_rotation_and_scale);
    g_test_add_func("/sprite/tall-atlas", test_tall_atlas);
    g_test_add_func("/sprite/silhouette-stands-in", test_silhouette_stands_in);
    g_test_add_func("/sprite/refusals", test_refusals);
    g_test_add_func("/sprite/portrait", test_portrait);
    g_test_add_func("/sprite/cache-is-bounded", test_cache_is_bounded);
    g_test_add_func("/sprite/corpus-camos", test_corpus_camos);
    return g_test_run();
}
