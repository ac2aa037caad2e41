#include "paint/sprite/tint.h"

#include <math.h>
#include <muster/pictures.h>

enum {
    RED,
    GREEN,
    BLUE,
    ALPHA,
    CHANNELS
};

#define CENTRE_X ((MUSTER_SPRITE_WIDTH - 1) / 2.0)
#define CENTRE_Y ((MUSTER_SPRITE_HEIGHT - 1) / 2.0)

typedef struct {
    const guint8 *pixels;
    int stride;
    double cosine, sine; /* over the scale */
} Sampler;

static Sampler sampler_for(const SpriteTint *tint)
{
    double angle = (tint->rotation % 360) * G_PI / 180;
    double scale = tint->scale ? tint->scale / 10.0 : 1;
    return (Sampler){gdk_pixbuf_read_pixels(tint->pattern), gdk_pixbuf_get_rowstride(tint->pattern),
                     cos(angle) / scale, sin(angle) / scale};
}

static int mirror(int at, int size)
{
    int folded = (at < 0 ? -1 - at : at) % (2 * size);
    return folded < size ? folded : 2 * size - 1 - folded;
}

static const guint8 *pattern_at(const Sampler *sampler, int x, int y)
{
    return sampler->pixels + mirror(y, MUSTER_SPRITE_HEIGHT) * sampler->stride +
           mirror(x, MUSTER_SPRITE_WIDTH) * CHANNELS;
}

static double blend(double from, double to, double share)
{
    return from + (to - from) * share;
}

static void paint_pixel(const Sampler *sampler, int x, int y, guint8 *pixel)
{
    double across = sampler->cosine * (x - CENTRE_X) - sampler->sine * (y - CENTRE_Y) + CENTRE_X;
    double down = sampler->sine * (x - CENTRE_X) + sampler->cosine * (y - CENTRE_Y) + CENTRE_Y;
    int left = (int)floor(across);
    int top = (int)floor(down);
    const guint8 *corners[2][2] = {
        {pattern_at(sampler, left, top), pattern_at(sampler, left + 1, top)},
        {pattern_at(sampler, left, top + 1), pattern_at(sampler, left + 1, top + 1)}};
    for (int channel = RED; channel <= BLUE; channel++) {
        double upper = blend(corners[0][0][channel], corners[0][1][channel], across - left);
        double lower = blend(corners[1][0][channel], corners[1][1][channel], across - left);
        pixel[channel] = (guint8)(lround(blend(upper, lower, down - top)) * pixel[channel] / 255);
    }
}

static guint32 premultiply(const guint8 *pixel)
{
    guint32 packed = pixel[ALPHA];
    for (int channel = RED; channel <= BLUE; channel++)
        packed = packed << 8 | (pixel[channel] * pixel[ALPHA] + 127U) / 255;
    return packed;
}

static guint32 *surface_row(cairo_surface_t *surface, int y)
{
    return (guint32 *)(cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface));
}

cairo_surface_t *sprite_tint(GdkPixbuf *sprite, const SpriteTint *tint)
{
    int width = gdk_pixbuf_get_width(sprite);
    int height = gdk_pixbuf_get_height(sprite);
    Sampler sampler = tint->pattern ? sampler_for(tint) : (Sampler){0};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    for (int y = 0; y < height; y++) {
        const guint8 *from = gdk_pixbuf_read_pixels(sprite) + y * gdk_pixbuf_get_rowstride(sprite);
        guint32 *to = surface_row(surface, y);
        for (int x = 0; x < width; x++) {
            guint8 pixel[CHANNELS];
            memcpy(pixel, from + x * CHANNELS, CHANNELS);
            if (sampler.pixels && pixel[ALPHA] && pixel[RED] == pixel[GREEN] && pixel[GREEN] == pixel[BLUE])
                paint_pixel(&sampler, x, y, pixel);
            to[x] = premultiply(pixel);
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

GdkPixbuf *sprite_tint_fill(guint32 colour)
{
    GdkPixbuf *pixbuf =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, MUSTER_SPRITE_WIDTH, MUSTER_SPRITE_HEIGHT);
    gdk_pixbuf_fill(pixbuf, colour);
    return pixbuf;
}

GdkPixbuf *sprite_tint_from_drawing(cairo_surface_t *drawing)
{
    cairo_surface_flush(drawing);
    GdkPixbuf *sprite = sprite_tint_fill(0);
    for (int y = 0; y < MUSTER_SPRITE_HEIGHT; y++) {
        const guint32 *from = surface_row(drawing, y);
        guint8 *to = gdk_pixbuf_get_pixels(sprite) + y * gdk_pixbuf_get_rowstride(sprite);
        for (int x = 0; x < MUSTER_SPRITE_WIDTH; x++, to += CHANNELS) {
            to[ALPHA] = from[x] >> 24;
            to[RED] = to[GREEN] = to[BLUE] = to[ALPHA] ? (from[x] & 0xFF) * 255 / to[ALPHA] : 0;
        }
    }
    return sprite;
}
