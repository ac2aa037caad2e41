/* What a card says, for the painter and for those who cannot see it. */
#include "config.h"

#include "paint/card-words.h"

#include "paint/words.h"

#include <glib/gi18n-lib.h>
#include <muster/formations.h>

static void add_text(CardBoxes *boxes, const char *caption, const char *text, double weight)
{
    CardBox *box = &boxes->at[boxes->count++];
    *box = (CardBox){.caption = caption, .weight = weight};
    g_strlcpy(box->text, text, sizeof box->text);
}

static void add_number(CardBoxes *boxes, const char *caption, int number, double weight)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    add_text(boxes, caption, text, weight);
}

CardBoxes card_profile(const MusterCardFace *face)
{
    const MusterStrikeFigures *figures = &face->card->figures;
    CardBoxes boxes = {0};

    add_text(&boxes, _("Type"), muster_strike_type_key(figures->type), 1);
    add_number(&boxes, _("Size"), figures->size, 1);
    add_text(&boxes, figures->aerospace ? _("Thrust") : _("Move"), figures->move,
             figures->aerospace ? 1.2 : 2);
    if (figures->has_arcs) {
        add_number(&boxes, _("Armour"), figures->armor, 1.4);
        add_number(&boxes, _("Structure"), figures->structure, 1.5);
    }
    if (figures->aerospace)
        add_number(&boxes, _("Threshold"), figures->threshold, 1.5);
    else
        /* Translators: target movement modifier */
        add_number(&boxes, _("TMM"), figures->tmm, 1);
    add_number(&boxes, _("Skill"), face->skill, 1);
    return boxes;
}

CardBoxes card_attack(const MusterCardFace *face)
{
    static const char *const captions[] = {N_("Short +0"), N_("Medium +2"), N_("Long +4"), N_("Extreme +6")};
    const MusterStrikeFigures *figures = &face->card->figures;
    char text[MUSTER_STRIKE_DAMAGE_TEXT_SIZE];
    CardBoxes boxes = {0};

    for (int range = 0; !figures->has_arcs && range <= MUSTER_STRIKE_LONG + figures->aerospace; range++)
        add_text(&boxes, _(captions[range]), muster_strike_damage_text(figures->damage.at[range], text), 1);
    if (figures->tracks_heat)
        add_number(&boxes, _("Overheat"), figures->overheat, 0.9);
    return boxes;
}

char *card_dup_subtitle(const MusterCardFace *face)
{
    const char *const parts[] = {face->model, muster_role_label(face->role), face->crew};
    return muster_join_facts(parts, G_N_ELEMENTS(parts));
}

int card_points(const MusterCardFace *face)
{
    return muster_strike_points_at_skill(face->card->figures.points, face->skill);
}

static void describe_boxes(GString *text, CardBoxes boxes)
{
    for (int i = 0; i < boxes.count; i++)
        g_string_append_printf(text, "%s%s: %s", i > 0 ? ", " : "\n", boxes.at[i].caption, boxes.at[i].text);
}

static void describe_arc(GString *text, const MusterStrikeCard *card, MusterStrikeArcSide arc)
{
    g_string_append_printf(text, "\n%s:", muster_strike_arc_label(arc));
    for (MusterStrikeBattery battery = 0; battery < MUSTER_STRIKE_BATTERY_COUNT; battery++) {
        if (muster_strike_card_uses(card, battery)) {
            g_autofree char *damage = muster_strike_dup_damage(&card->arcs[arc].damage[battery], TRUE);
            g_string_append_printf(text, " %s %s", muster_strike_battery_label(battery), damage);
        }
    }
    if (*card->arcs[arc].specials)
        g_string_append_printf(text, ", %s", card->arcs[arc].specials);
}

char *muster_card_describe(const MusterCardFace *face)
{
    const MusterStrikeCard *card = face->card;
    g_autofree char *subtitle = card_dup_subtitle(face);
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%s %s\n%s: %d", face->chassis, subtitle, _("Points"), card_points(face));
    describe_boxes(text, card_profile(face));
    describe_boxes(text, card_attack(face));
    for (MusterStrikeArcSide arc = 0; card->figures.has_arcs && arc < MUSTER_STRIKE_ARC_COUNT; arc++)
        describe_arc(text, card, arc);
    if (!card->figures.has_arcs)
        g_string_append_printf(text, "\n%s: %d, %s: %d", _("Armour"), card->figures.armor, _("Structure"),
                               card->figures.structure);
    if (*card->specials)
        g_string_append_printf(text, "\n%s: %s", _("Specials"), card->specials);
    return g_string_free(text, FALSE);
}
