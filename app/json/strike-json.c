#include "strike-json.h"

#include "members.h"

#include <muster/strike-wording.h>

#define MEMBER "alpha_strike"

static void put_damage(JsonObject *object, const MusterStrikeDamage *damage, gboolean to_extreme)
{
    static const char *const keys[] = {"s", "m", "l", "e"};
    char text[MUSTER_STRIKE_DAMAGE_TEXT_SIZE];
    for (int range = 0; range <= (to_extreme ? MUSTER_STRIKE_EXTREME : MUSTER_STRIKE_LONG); range++)
        json_put_text(object, keys[range], muster_strike_damage_text(damage->at[range], text));
}

static void put_specials(JsonObject *object, const char *specials)
{
    JsonArray *array = json_put_array(object, "specials");
    for (const char *rest = NULL; *specials; specials = rest) {
        g_autofree char *special = g_strndup(specials, muster_strike_first_special(specials, &rest));
        json_array_add_string_element(array, special);
    }
}

void json_put_strike_summary(JsonObject *object, const MusterStrikeFigures *figures, const char *specials)
{
    if (figures->type == MUSTER_STRIKE_NO_CARD) {
        json_object_set_null_member(object, MEMBER);
        return;
    }
    JsonObject *card = json_put_object(object, MEMBER);
    json_put_number(card, "pv", figures->points);
    json_put_text(card, "type", muster_strike_type_key(figures->type));
    json_put_number(card, "size", figures->size);
    json_put_text(card, "move", figures->move);
    json_put_number(card, "tmm", figures->tmm);
    json_put_number(card, "armor", figures->armor);
    json_put_number(card, "structure", figures->structure);
    if (figures->aerospace)
        json_put_number(card, "threshold", figures->threshold);
    put_damage(card, &figures->damage, figures->aerospace);
    json_put_number(card, "ov", figures->overheat);
    put_specials(card, specials);
}

void json_put_strike_card(JsonObject *object, const MusterDesign *design)
{
    MusterStrikeCard card;
    muster_strike_convert(design, &card);
    json_put_strike_summary(object, &card.figures, card.specials);
    if (!card.figures.has_arcs)
        return;

    JsonObject *arcs = json_put_object(json_object_get_object_member(object, MEMBER), "arcs");
    for (MusterStrikeArcSide side = 0; side < MUSTER_STRIKE_ARC_COUNT; side++) {
        JsonObject *arc = json_put_object(arcs, muster_strike_arc_key(side));
        for (MusterStrikeBattery battery = 0; battery < MUSTER_STRIKE_BATTERY_COUNT; battery++)
            put_damage(json_put_object(arc, muster_strike_battery_key(battery)),
                       &card.arcs[side].damage[battery], TRUE);
        put_specials(arc, card.arcs[side].specials);
    }
}
