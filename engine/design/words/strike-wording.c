#include "config.h"

#include <glib/gi18n-lib.h>
#include <muster/strike-wording.h>

typedef struct {
    const char *key, *label;
} Name;

static const Name arcs[MUSTER_STRIKE_ARC_COUNT] = {
    {"front", N_("Front")},
    {"left", N_("Left")},
    {"right", N_("Right")},
    {"rear", N_("Rear")},
};

static const Name batteries[MUSTER_STRIKE_BATTERY_COUNT] = {
    {"standard", N_("Standard")},
    {"capital", N_("Capital")},
    {"sub_capital", N_("Sub-capital")},
    {"missiles", N_("Missiles")},
};

const char *muster_strike_arc_key(MusterStrikeArcSide arc)
{
    return arcs[arc].key;
}

const char *muster_strike_arc_label(MusterStrikeArcSide arc)
{
    return _(arcs[arc].label);
}

const char *muster_strike_battery_key(MusterStrikeBattery battery)
{
    return batteries[battery].key;
}

const char *muster_strike_battery_label(MusterStrikeBattery battery)
{
    return _(batteries[battery].label);
}

gboolean muster_strike_card_uses(const MusterStrikeCard *card, MusterStrikeBattery battery)
{
    for (int arc = 0; arc < MUSTER_STRIKE_ARC_COUNT; arc++) {
        if (card->arcs[arc].damage[battery].at[MUSTER_STRIKE_SHORT] != 0)
            return TRUE;
    }
    return battery == MUSTER_STRIKE_STANDARD_WEAPONS;
}

char *muster_strike_dup_damage(const MusterStrikeDamage *damage, gboolean to_extreme)
{
    GString *text = g_string_new(NULL);
    char figure[MUSTER_STRIKE_DAMAGE_TEXT_SIZE];

    for (int range = 0; range <= (to_extreme ? MUSTER_STRIKE_EXTREME : MUSTER_STRIKE_LONG); range++)
        g_string_append_printf(text, "%s%s", range > 0 ? "/" : "",
                               muster_strike_damage_text(damage->at[range], figure));
    return g_string_free(text, FALSE);
}

char *muster_strike_dup_points(int points)
{
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%'d point", "%'d points", points), points);
}
