#include "paint/palette.h"

#define RGB(hex)                                                                               \
    {                                                                                          \
        (((hex) >> 16) & 0xff) / 255.0, (((hex) >> 8) & 0xff) / 255.0, ((hex)&0xff) / 255.0, 1 \
    }

/* Whole plate is blue and not green, so that damage stands out to those who cannot tell green from red. */
// clang-format off
static const MusterPalette palettes[MUSTER_PALETTE_COUNT] = {
    [MUSTER_PALETTE_LIGHT] =
        {
            .paper = RGB(0xfafafa), .ink = RGB(0x1b2430), .dim_ink = RGB(0x62666d), .outline = RGB(0x3d4c60),
            .accent = RGB(0x1c71d8), .whole = RGB(0xb4cbe6), .scratched = RGB(0xf3dc82), .worn = RGB(0xfbb05c),
            .critical = RGB(0xf47a6b), .bare = RGB(0xfff8f5), .neutral = RGB(0xdbe2ea), .wreck = RGB(0xd9d8d6),
            .trim = RGB(0x6b7a8e), .glass = RGB(0x24405f), .frame = RGB(0x3d4c60), .frame_ink = RGB(0xffffff),
            .hurt_frame = RGB(0xc01c28), .hurt_frame_ink = RGB(0xffffff), .loss = RGB(0xe0443e),
            .gain = RGB(0x26a269), .track = RGB(0xe6e6e6), .line_weight = 1,
            .best_ground = RGB(0x66bc94),
        },
    [MUSTER_PALETTE_DARK] =
        {
            .paper = RGB(0x242424), .ink = RGB(0xffffff), .dim_ink = RGB(0xaeb1b6), .outline = RGB(0xa3b6cf),
            .accent = RGB(0x99c8ff), .whole = RGB(0x3c5a80), .scratched = RGB(0x857020), .worn = RGB(0xa85c17),
            .critical = RGB(0xb5332e), .bare = RGB(0x261e1e), .neutral = RGB(0x363f4b), .wreck = RGB(0x2e2e2e),
            .trim = RGB(0x2b3441), .glass = RGB(0xa8d4f5), .frame = RGB(0x18202b), .frame_ink = RGB(0xdbe6f4),
            .hurt_frame = RGB(0xff8f80), .hurt_frame_ink = RGB(0x2b0705), .loss = RGB(0xff7b63),
            .gain = RGB(0x57e389), .track = RGB(0x484848), .line_weight = 0.9,
            .best_ground = RGB(0x3d8156),
        },
    [MUSTER_PALETTE_CONTRAST_LIGHT] =
        {
            .paper = RGB(0xffffff), .ink = RGB(0x000000), .dim_ink = RGB(0x303030), .outline = RGB(0x000000),
            .accent = RGB(0x0049b0), .whole = RGB(0xb9d7fb), .scratched = RGB(0xffe95e), .worn = RGB(0xffb347),
            .critical = RGB(0xff8577), .bare = RGB(0xffffff), .neutral = RGB(0xe8e8e8), .wreck = RGB(0xffffff),
            .trim = RGB(0x707070), .glass = RGB(0x000000), .frame = RGB(0x000000), .frame_ink = RGB(0xffffff),
            .hurt_frame = RGB(0xa30010), .hurt_frame_ink = RGB(0xffffff), .loss = RGB(0xa30010),
            .gain = RGB(0x006b38), .track = RGB(0xd0d0d0), .line_weight = 1.6,
            .best_ground = RGB(0x4d9774),
        },
    [MUSTER_PALETTE_CONTRAST_DARK] =
        {
            .paper = RGB(0x1e1e1e), .ink = RGB(0xffffff), .dim_ink = RGB(0xe0e0e0), .outline = RGB(0xffffff),
            .accent = RGB(0x8fd0ff), .whole = RGB(0x1d4679), .scratched = RGB(0x655400), .worn = RGB(0x874000),
            .critical = RGB(0xa1140f), .bare = RGB(0x000000), .neutral = RGB(0x333333), .wreck = RGB(0x000000),
            .trim = RGB(0x444444), .glass = RGB(0xffffff), .frame = RGB(0x000000), .frame_ink = RGB(0xffffff),
            .hurt_frame = RGB(0xffb3a8), .hurt_frame_ink = RGB(0x000000), .loss = RGB(0xff9c8a),
            .gain = RGB(0x8ff0a4), .track = RGB(0x555555), .line_weight = 1.5,
            .best_ground = RGB(0x1c6b3c),
        },
    [MUSTER_PALETTE_PRINT] =
        {
            .paper = RGB(0xffffff), .ink = RGB(0x000000), .dim_ink = RGB(0x4d4d4d), .outline = RGB(0x000000),
            .accent = RGB(0x000000), .whole = RGB(0xffffff), .scratched = RGB(0xffffff), .worn = RGB(0xffffff),
            .critical = RGB(0xffffff), .bare = RGB(0x999999), .neutral = RGB(0xf2f2f2), .wreck = RGB(0xd9d9d9),
            .trim = RGB(0xa6a6a6), .glass = RGB(0x404040), .frame = RGB(0xe3e3e3), .frame_ink = RGB(0x000000),
            .hurt_frame = RGB(0x000000), .hurt_frame_ink = RGB(0xffffff), .loss = RGB(0x404040),
            .gain = RGB(0x999999), .track = RGB(0xededed), .line_weight = 0.9,
            .best_ground = RGB(0xbfbfbf),
        },
};
// clang-format on

const MusterPalette *muster_palette(MusterPaletteKind kind)
{
    return &palettes[kind];
}

MusterColor muster_palette_plate(const MusterPalette *palette, double fraction)
{
    /* The first point lost changes the colour outright, so that no damage goes unseen. */
    if (fraction >= 1)
        return palette->whole;
    if (fraction >= 0.5)
        return muster_color_mix(palette->worn, palette->scratched, 2 * fraction - 1);
    return muster_color_mix(palette->critical, palette->worn, 2 * MAX(fraction, 0));
}

MusterColor muster_color_mix(MusterColor from, MusterColor to, double amount)
{
    return (MusterColor){
        from.red + (to.red - from.red) * amount,
        from.green + (to.green - from.green) * amount,
        from.blue + (to.blue - from.blue) * amount,
        from.alpha + (to.alpha - from.alpha) * amount,
    };
}

MusterColor muster_color_faded(MusterColor color, double opacity)
{
    color.alpha *= opacity;
    return color;
}

void muster_color_use(cairo_t *cr, MusterColor color)
{
    cairo_set_source_rgba(cr, color.red, color.green, color.blue, color.alpha);
}
