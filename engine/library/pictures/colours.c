#include "config.h"

#include <muster/pictures.h>

#include <glib/gi18n-lib.h>

static const MusterColour colours[] = {
    {"BLUE", N_("Blue"), 0x8686BF},
    {"RED", N_("Red"), 0xCC6666},
    {"GREEN", N_("Green"), 0x87BF86},
    {"CYAN", N_("Cyan"), 0x8FCCCC},
    {"PINK", N_("Pink"), 0xF29DC8},
    {"ORANGE", N_("Orange"), 0xF2AA61},
    {"GRAY", N_("Grey"), 0xBEBEBE},
    {"BROWN", N_("Brown"), 0x98816B},
    {"PURPLE", N_("Purple"), 0x800080},
    {"TURQUOISE", N_("Turquoise"), 0x40E0D0},
    {"MAROON", N_("Maroon"), 0x800000},
    {"SPRING_GREEN", N_("Spring Green"), 0x00FF7F},
    {"GOLD", N_("Gold"), 0xFFD700},
    {"SIENNA", N_("Sienna"), 0xA0522D},
    {"VIOLET", N_("Violet"), 0xEE82EE},
    {"NAVY", N_("Navy"), 0x000080},
    {"OLIVE_DRAB", N_("Olive Drab"), 0x6B8E23},
    {"FUCHSIA", N_("Fuchsia"), 0xFF00FF},
    {"FIRE_BRICK", N_("Fire Brick"), 0xB22222},
    {"DARK_GOLDEN_ROD", N_("Dark Golden Rod"), 0xB8860B},
    {"CORAL", N_("Coral"), 0xFF7F50},
    {"CHARTREUSE", N_("Chartreuse"), 0x7FFF00},
    {"DEEP_PURPLE", N_("Deep Purple"), 0x9400D3},
    {"YELLOW", N_("Yellow"), 0xF2F261},
};

const MusterColour *muster_colours(guint *count)
{
    *count = G_N_ELEMENTS(colours);
    return colours;
}

const MusterColour *muster_colour_find(const char *text)
{
    if (!text)
        return NULL;
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(text, 10, 0, G_N_ELEMENTS(colours) - 1, &number, NULL))
        return &colours[number];
    for (gsize i = 0; i < G_N_ELEMENTS(colours); i++) {
        if (g_ascii_strcasecmp(text, colours[i].key) == 0 || g_ascii_strcasecmp(text, colours[i].label) == 0)
            return &colours[i];
    }
    return NULL;
}

const char *muster_colour_label(const MusterColour *colour)
{
    return _(colour->label);
}
