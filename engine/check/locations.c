/* Which location an entry means, and its plate and frame. */
#include "config.h"

#include "checker.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const Fault no_such_location = {"no-such-location", MUSTER_SEVERITY_ERROR,
                                       N_("MegaMek skips it, so its damage and ammunition are lost.")};
static const Fault number_skipped = {"location-number", MUSTER_SEVERITY_ERROR,
                                     N_("MegaMek skips it, so its damage and ammunition are lost.")};
static const Fault number_mistaken = {"location-number", MUSTER_SEVERITY_ERROR,
                                      N_("MegaMek goes by the number, so the damage is misplaced or lost.")};
static const Fault armor_type = {"armor-type", MUSTER_SEVERITY_ERROR, EFFECT_IGNORED};
static const Fault armor_points = {"armor-points", MUSTER_SEVERITY_ERROR,
                                   N_("MegaMek ignores the figure, and the location stays as built.")};
static const Fault armor_over = {"armor-over", MUSTER_SEVERITY_ERROR,
                                 N_("MegaMek ignores the figure, and the location stays as built.")};
static const Fault armor_repeated = {"repeated-entry", MUSTER_SEVERITY_WARNING,
                                     N_("MegaMek uses only the last one.")};
static const Fault limb_adrift = {"limb-on-lost-torso", MUSTER_SEVERITY_WARNING,
                                  N_("MegaMek leaves the limb in place, with its weapons working.")};
static const Fault frame_gone = {"frame-gone", MUSTER_SEVERITY_WARNING,
                                 N_("MegaMek leaves the equipment in it working.")};

#define MEKBAY_FIRST_QUAD_LEG 9
#define QUAD_LEGS 4

typedef enum {
    FRONT,
    REAR,
    FRAME,
    LAYER_COUNT
} Layer;

static const char *const layer_types[LAYER_COUNT] = {"Front", "Rear", "Internal"};

static bool has_location(const MusterDesign *design, int index)
{
    return index >= 0 && index < design->location_count && design->locations[index].present;
}

/* The first line of its text. Caller frees. */
static char *dup_caption(MusterElement *element)
{
    char *text = g_strchug(muster_element_dup_text(element));

    text[strcspn(text, "\r\n")] = '\0';
    return g_strchomp(text);
}

static int captioned_location(const MusterDesign *design, const char *caption)
{
    /* MekBay spells out a vehicle's RT, its rear turret, as it would a Mek's. */
    if (design_is_vehicle(design) && g_str_equal(caption, "Right Torso"))
        caption = "TU";
    int location = muster_location_find(design, caption);
    return location != MUSTER_NO_LOCATION ? location : muster_location_find_name(design, caption);
}

/* The number decides, except where programs are known to write wrong ones: MekBay numbers every unit as a
 * Mek and all that a Mek lacks as 0, and ProtoMeks once had no body. */
static int intended_location(const MusterDesign *design, MusterElement *element, const char *caption)
{
    int index = -1, named = captioned_location(design, caption);

    text_means_int(muster_element_get(element, "index"), &index);
    bool doubtful =
        !has_location(design, index) || design->family == MUSTER_FAMILY_PROTOMEK ||
        (design->family != MUSTER_FAMILY_MEK && (index == 0 || g_str_equal(caption, "Right Torso")));
    if (doubtful && has_location(design, named))
        return named;
    if (design->shape == MUSTER_SHAPE_QUAD && index >= MEKBAY_FIRST_QUAD_LEG &&
        index < MEKBAY_FIRST_QUAD_LEG + QUAD_LEGS)
        return MUSTER_MEK_RIGHT_ARM + index - MEKBAY_FIRST_QUAD_LEG;
    return has_location(design, index) ? index : MUSTER_NO_LOCATION;
}

static void step_set_integrity(MusterElement *entity, const char *attribute, const char *value)
{
    muster_element_set(child_ensure(entity, "structural"), attribute, value);
}

/* MekBay writes it as though it were a location. */
static void report_integrity(Checker *checker, MusterElement *element)
{
    int points = 0;

    report(checker, &number_mistaken, element, "%s", _("Structural integrity is written as a location"));
    if (!text_to_points(attribute_text(muster_element_last(element, "armor"), "points"), &points)) {
        offer_removal(checker, BY_CHOICE, element);
        return;
    }
    g_autofree char *text = g_strdup_printf("%d", points);
    offer(checker, SAFE, _("Set the structural integrity to %d"), points);
    add_step(checker, step_set_integrity, checker->unit->element, "integrity", text);
    add_step(checker, step_remove, element, NULL, NULL);
}

/* The location that it stands for, or MUSTER_NO_LOCATION. */
static int check_number(Checker *checker, MusterElement *element)
{
    const MusterDesign *design = checker->design;
    g_autofree char *caption = dup_caption(element);
    const char *text = attribute_text(element, "index");
    int index = attribute_int(element, "index", -1), intended = intended_location(design, element, caption);

    if (design->integrity > 0 && g_str_equal(caption, "Structural Integrity")) {
        report_integrity(checker, element);
        return MUSTER_NO_LOCATION;
    }
    if (intended == MUSTER_NO_LOCATION) {
        report(checker, &no_such_location, element, _("The design has no location numbered “%s”"), text);
        offer_removal(checker, BY_CHOICE, element);
    } else if (intended != index) {
        report(checker, has_location(design, index) ? &number_mistaken : &number_skipped, element,
               _("%s is numbered “%s”, but MegaMek knows it as %d"), muster_location_label(design, intended),
               text, intended);
        offer_number(checker, SAFE, element, "index", intended);
    }
    return intended;
}

/* The layer that it stands for, or LAYER_COUNT. */
static Layer check_layer(Checker *checker, MusterElement *armor)
{
    const char *type = attribute_text(armor, "type");
    Layer layer = FRONT;

    if (text_is_blank(type))
        return FRONT;
    while (layer < LAYER_COUNT && !text_means(type, layer_types[layer]))
        layer++;
    if (layer < LAYER_COUNT && g_str_equal(type, layer_types[layer]))
        return layer;
    report(checker, &armor_type, armor, _("The type of armour is “%s”, but must be Front, Rear or Internal"),
           type);
    if (layer < LAYER_COUNT)
        offer_value(checker, SAFE, armor, "type", layer_types[layer]);
    else
        offer_removal(checker, BY_CHOICE, armor);
    return layer;
}

static void report_excess(Checker *checker, MusterElement *armor, int location, Layer layer, int points,
                          int built)
{
    const char *name = muster_location_label(checker->design, location);

    if (layer == FRONT)
        report(checker, &armor_over, armor, _("%s has armour of %d, but was built with %d"), name, points,
               built);
    else if (layer == REAR)
        report(checker, &armor_over, armor, _("%s has rear armour of %d, but was built with %d"), name,
               points, built);
    else
        report(checker, &armor_over, armor, _("%s has structure of %d, but was built with %d"), name, points,
               built);
    if (built > 0)
        offer_number(checker, SAFE, armor, "points", built);
    else
        offer_removal(checker, BY_CHOICE, armor);
}

static void check_points(Checker *checker, MusterElement *armor, int location, Layer layer)
{
    const MusterLocation *design = &checker->design->locations[location];
    const int built[LAYER_COUNT] = {design->armor, design->has_rear ? design->rear : 0, design->structure};
    const char *text = attribute_text(armor, "points");
    int points = 0;
    bool readable = text_to_points(text, &points), is_number = readable || text_means_int(text, &points);

    if (is_number && points > built[layer]) {
        report_excess(checker, armor, location, layer, points, MAX(built[layer], 0));
        return;
    }
    /* Large ships are built with more than can be read back, which loses nothing while they are whole. */
    if (readable || (points > MAX_RECORDED_POINTS && points == built[layer]))
        return;
    report(checker, &armor_points, armor, _("%s has “%s” points, which must be from 0 to %d, or “Destroyed”"),
           muster_location_label(checker->design, location), text, MAX_RECORDED_POINTS);
    if (text_means(text, "Destroyed"))
        offer_value(checker, SAFE, armor, "points", "Destroyed");
    else if (is_number && points <= MAX_RECORDED_POINTS)
        offer_number(checker, SAFE, armor, "points", MAX(points, 0));
    else
        offer_removal(checker, BY_CHOICE, armor);
}

/* LATEST holds the entry seen last for each layer of the location. */
static void check_armor(Checker *checker, MusterElement *element, int location, MusterElement **latest)
{
    MUSTER_FOR_EACH_CHILD(armor, element, "armor")
    {
        Layer layer = check_layer(checker, armor);
        if (layer == LAYER_COUNT)
            continue;
        check_points(checker, armor, location, layer);
        if (latest[layer] &&
            !g_str_equal(attribute_text(latest[layer], "points"), attribute_text(armor, "points"))) {
            report(checker, &armor_repeated, latest[layer], _("%s has another figure for this further on"),
                   muster_location_label(checker->design, location));
            offer_removal(checker, BY_CHOICE, latest[layer]);
        }
        latest[layer] = armor;
    }
}

static void step_destroy(MusterElement *entity, const char *attribute, const char *index)
{
    int number = 0;

    text_to_int(index, &number);
    MusterElement *location = muster_element_last(entity, "location");
    while (location && attribute_int(location, "index", -1) != number)
        location = muster_element_previous(location, "location");
    attribute_mark(location ? location : child_add(entity, "location", number), "isDestroyed", true);
}

static void offer_destruction(Checker *checker, int location)
{
    g_autofree char *index = g_strdup_printf("%d", location);

    offer(checker, BY_CHOICE, _("Mark %s as destroyed"), muster_location_label(checker->design, location));
    add_step(checker, step_destroy, checker->unit->element, NULL, index);
}

static void check_loss(Checker *checker, MusterElement *element, int location)
{
    const MusterDesign *design = checker->design;
    const MusterLocationState *states = checker->unit->condition->locations;
    const unsigned gone = MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF;
    int limb = location == MUSTER_MEK_RIGHT_TORSO ? MUSTER_MEK_RIGHT_ARM : MUSTER_MEK_LEFT_ARM;
    bool is_side_torso = design->family == MUSTER_FAMILY_MEK &&
                         (location == MUSTER_MEK_RIGHT_TORSO || location == MUSTER_MEK_LEFT_TORSO);

    if ((design_tracks_slots(design) || design_is_vehicle(design)) &&
        design->locations[location].structure > 0 && states[location].structure == 0 &&
        !(states[location].flags & gone)) {
        report(checker, &frame_gone, element, _("%s has no structure left, but is not marked as destroyed"),
               muster_location_label(design, location));
        offer_destruction(checker, location);
    }
    if (is_side_torso && (states[location].flags & MUSTER_LOCATION_DESTROYED) &&
        !(states[limb].flags & gone)) {
        report(checker, &limb_adrift, element, _("%s is destroyed, but %s is still attached"),
               muster_location_label(design, location), muster_location_label(design, limb));
        offer_destruction(checker, limb);
    }
}

void check_locations(Checker *checker)
{
    MusterElement *latest_armor[MUSTER_MAX_LOCATIONS][LAYER_COUNT] = {{NULL}};
    MusterElement *latest[MUSTER_MAX_LOCATIONS] = {NULL};

    MUSTER_FOR_EACH_CHILD(element, checker->unit->element, "location")
    {
        int location = check_number(checker, element);
        if (location == MUSTER_NO_LOCATION)
            continue;
        check_armor(checker, element, location, latest_armor[location]);
        /* What is in the slots of a design that is only partly understood would be a guess. */
        if (!checker->design->unknown)
            check_slots(checker, element, location);
        latest[location] = element;
    }
    for (int location = 0; location < MUSTER_MAX_LOCATIONS; location++) {
        if (latest[location])
            check_loss(checker, latest[location], location);
    }
}
