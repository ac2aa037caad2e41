/* Attributes whose name or value MegaMek reads in another way than a person would. */
#include "config.h"

#include "checker.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const Fault wrong_case = {"attribute-case", MUSTER_SEVERITY_ERROR,
                                 N_("MegaMek ignores it, as capitals matter in the name of an attribute.")};
static const Fault not_a_number = {"not-a-number", MUSTER_SEVERITY_ERROR, EFFECT_IGNORED};
static const Fault fatal_number = {"not-a-number", MUSTER_SEVERITY_ERROR, EFFECT_ABORTS};
static const Fault not_true = {"not-true", MUSTER_SEVERITY_ERROR,
                               N_("MegaMek reads everything but “true” as false.")};
static const Fault not_false = {"not-false", MUSTER_SEVERITY_ERROR,
                                N_("MegaMek reads any value at all as true.")};
static const Fault incomplete = {"setting-incomplete", MUSTER_SEVERITY_ERROR,
                                 N_("MegaMek ignores the setting.")};

typedef enum {
    ANY_TEXT, /* or checked elsewhere */
    INTEGER,
    FATAL_INTEGER,
    FATAL_DECIMAL,
    FATAL_PAIR, /* "left:full" */
    BOOLEAN,
    PRESENCE,
    KIND_COUNT,
} Kind;

/* Each list has a space after every name. */
typedef struct {
    const char *element;
    const char *attributes[KIND_COUNT];
    Kind text;
} Vocabulary;

#define PERSON_ATTRIBUTES                                                                               \
    {                                                                                                   \
        [ANY_TEXT] =                                                                                    \
            "gunnery piloting gunneryL gunneryM gunneryB gunneryAero pilotingAero artillery hits name " \
            "nick gender portraitCat portraitFile externalId advantages edge implants crewType slot ",  \
        [INTEGER] = "size currentsize initB commandB toughness fatigue ",                               \
        [BOOLEAN] = "ejected clanperson autoeject condejectammo condejectengine condejectctdest "       \
                    "condejectheadshot ",                                                               \
    }

static const Vocabulary vocabularies[] = {
    {"slot",
     {[ANY_TEXT] = "index type shots munition quirks weaponsBayIndex ",
      [INTEGER] = "damageTaken ",
      [FATAL_PAIR] = "standard inferno ",
      [BOOLEAN] = "isHit isDestroyed isRepairable armorHit rfmg "}},
    {"armor", {"points type "}},
    {"location", {[ANY_TEXT] = "index ", [BOOLEAN] = "isDestroyed "}},
    {"entity",
     {[ANY_TEXT] =
          "chassis model externalId quirks c3UUID c3MasterIs camoCategory camoFileName unitFileUUID ",
      [INTEGER] = ("offboard_distance offboard_direction deployment deploymentZone deploymentZoneWidth "
                   "deploymentZoneOffset deploymentZoneAnyNWx deploymentZoneAnyNWy deploymentZoneAnySEx "
                   "deploymentZoneAnySEy velocity altitude elevation camoRotation camoScale "),
      [FATAL_INTEGER] = "infantrySpecializations squadNum ",
      [FATAL_DECIMAL] = "armorDivisor ",
      [BOOLEAN] = "commander hidden offboard neverDeployed ",
      [PRESENCE] = "armorEncumbering spacesuit destArmor sneakCamo sneakIR sneakECM disposableWeaponFired "}},
    {"pilot", PERSON_ATTRIBUTES},
    {"crew", PERSON_ATTRIBUTES},
    {"crewMember", PERSON_ATTRIBUTES},
    {"Game", {[INTEGER] = "id "}},
    {"Force", {"force "}},
    {"Conveyance", {[INTEGER] = "id "}},
    {"motive", {[INTEGER] = "damage penalty "}},
    {"turretlock", {[INTEGER] = "direction "}},
    {"turret2lock", {[INTEGER] = "direction "}},
    {"stabilizer", {[PRESENCE] = "isHit "}},
    {"tcriticals", {[ANY_TEXT] = "engine driver commander ", [FATAL_INTEGER] = "sensors "}},
    {"fuel", {[INTEGER] = "left "}},
    {"structural", {[INTEGER] = "integrity "}},
    {"heat", {[INTEGER] = "sinks "}},
    {"KF", {[INTEGER] = "integrity "}},
    {"sail", {[INTEGER] = "integrity "}},
    {"acriticals",
     {[FATAL_INTEGER] = "avionics sensors engine fcs cic leftThrust rightThrust ",
      [PRESENCE] = "lifeSupport gear "}},
    {"dcriticals", {[PRESENCE] = "dockingcollar kfboom "}},
    {"bomb", {[ANY_TEXT] = "type ", [INTEGER] = "load ", [BOOLEAN] = "Internal "}},
    {"modularEquipmentMount", {[ANY_TEXT] = "baMEATypeName ", [FATAL_INTEGER] = "baMEAMountLoc "}},
    {"antiPersonnelMount", {[ANY_TEXT] = "baAPMTypeName ", [FATAL_INTEGER] = "baAPMMountNum "}},
    {"ship", {[FATAL_INTEGER] = "number "}},
    {"transportBay", {[INTEGER] = "index "}},
    {"damage", .text = FATAL_DECIMAL},
    {"doors", .text = FATAL_INTEGER},
    {"loaded", .text = FATAL_INTEGER},
};

bool text_means_int(const char *text, int *number)
{
    g_autofree char *bare = g_strstrip(g_strdup(text ? text : ""));

    if (g_str_has_suffix(bare, ".0"))
        bare[strlen(bare) - strlen(".0")] = '\0';
    return text_to_int(bare, number);
}

bool text_means(const char *text, const char *word)
{
    size_t length = strlen(word);

    text += strspn(text, " \t\r\n");
    return g_ascii_strncasecmp(text, word, length) == 0 && text_is_blank(text + length);
}

bool element_mentions(MusterElement *element, const char *name)
{
    MusterAttribute attribute;

    for (int i = 0; (attribute = muster_element_attribute_at(element, i)).name; i++) {
        if (g_ascii_strcasecmp(attribute.name, name) == 0 && !text_is_blank(attribute.value))
            return true;
    }
    return false;
}

static bool is_decimal(const char *text)
{
    char *end = NULL;

    g_ascii_strtod(text, &end);
    return end != text && text_is_blank(end);
}

static bool is_pair(const char *text)
{
    g_auto(GStrv) halves = g_strsplit(text, ":", 2);
    int number = 0;

    return text_to_int(halves[0], &number) && text_to_int(halves[1], &number);
}

static bool is_number_of_kind(const char *text, Kind kind)
{
    int number = 0;

    if (kind == FATAL_DECIMAL)
        return is_decimal(text);
    return kind == FATAL_PAIR ? is_pair(text) : text_to_int(text, &number);
}

static void report_number(Checker *checker, MusterElement *element, const MusterAttribute *attribute,
                          Kind kind)
{
    int number = 0;

    report(checker, kind == INTEGER ? &not_a_number : &fatal_number, element,
           kind == FATAL_PAIR ? _("%s is “%s”, which is not two numbers around a colon")
                              : _("%s is “%s”, which is not a plain number"),
           attribute->name, attribute->value);
    if (kind != FATAL_PAIR && text_means_int(attribute->value, &number))
        offer_number(checker, SAFE, element, attribute->name, number);
    else
        offer_value(checker, BY_CHOICE, element, attribute->name, NULL);
}

static void check_value(Checker *checker, MusterElement *element, const MusterAttribute *attribute, Kind kind)
{
    const char *text = attribute->value;

    if (kind == ANY_TEXT || text_is_blank(text))
        return;
    if (kind == BOOLEAN) {
        if (!text_is_true(text) &&
            (text_means(text, "true") || text_means(text, "1") || text_means(text, "yes"))) {
            report(checker, &not_true, element, _("%s is “%s” instead of “true”"), attribute->name, text);
            offer_value(checker, SAFE, element, attribute->name, "true");
        }
    } else if (kind == PRESENCE) {
        if (text_means(text, "false") || text_means(text, "0") || text_means(text, "no")) {
            report(checker, &not_false, element, _("%s is “%s”, but is only turned off by leaving it out"),
                   attribute->name, text);
            offer_value(checker, SAFE, element, attribute->name, NULL);
        }
    } else if (!is_number_of_kind(text, kind)) {
        report_number(checker, element, attribute, kind);
    }
}

/* Where the list has NAME, in any case, or NULL. */
static const char *find_name(const char *list, const char *name)
{
    size_t length = strlen(name);

    for (const char *end; list && (end = strchr(list, ' ')); list = end + 1) {
        if ((size_t)(end - list) == length && g_ascii_strncasecmp(list, name, length) == 0)
            return list;
    }
    return NULL;
}

static void report_case(Checker *checker, MusterElement *element, const MusterAttribute *attribute,
                        const char *known)
{
    g_autofree char *name = g_strndup(known, strlen(attribute->name));

    if (muster_element_get(element, name))
        return;
    report(checker, &wrong_case, element, _("“%s” must be spelt “%s”"), attribute->name, name);
    offer(checker, SAFE, _("Spell it %s"), name);
    add_step(checker, muster_element_set, element, attribute->name, NULL);
    add_step(checker, muster_element_set, element, name, attribute->value);
}

static void check_attribute(Checker *checker, MusterElement *element, const MusterAttribute *attribute,
                            const Vocabulary *vocabulary)
{
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const char *known = find_name(vocabulary->attributes[kind], attribute->name);
        if (!known)
            continue;
        if (g_str_has_prefix(known, attribute->name))
            check_value(checker, element, attribute, kind);
        else
            report_case(checker, element, attribute, known);
        return;
    }
}

static void check_text(Checker *checker, MusterElement *element, Kind kind)
{
    g_autofree char *text = muster_element_dup_text(element);

    if (!muster_element_is(muster_element_parent(element), "transportBay") || is_number_of_kind(text, kind))
        return;
    report(checker, &fatal_number, element, _("%s is “%s”, which is not a plain number"),
           muster_element_name(element), text);
    offer_removal(checker, BY_CHOICE, element);
}

static void check_element(Checker *checker, MusterElement *element)
{
    for (const Vocabulary *known = vocabularies; known < vocabularies + G_N_ELEMENTS(vocabularies); known++) {
        if (!muster_element_is(element, known->element))
            continue;
        MusterAttribute attribute;
        for (int i = 0; (attribute = muster_element_attribute_at(element, i)).name; i++)
            check_attribute(checker, element, &attribute, known);
        if (known->text != ANY_TEXT)
            check_text(checker, element, known->text);
        return;
    }
}

static void check_settings(Checker *checker, MusterElement *entity)
{
    bool rotated = !text_is_blank(muster_element_get(entity, "camoRotation"));
    bool scaled = !text_is_blank(muster_element_get(entity, "camoScale"));

    if (rotated != scaled) {
        report(checker, &incomplete, entity, "%s", _("A camo needs both a rotation and a scale, or neither"));
        offer_number(checker, SAFE, entity, rotated ? "camoScale" : "camoRotation",
                     rotated ? MUSTER_CAMO_NATURAL_SCALE : 0);
    }
    if (attribute_flag(entity, "offboard") &&
        (text_is_blank(muster_element_get(entity, "offboard_distance")) ||
         text_is_blank(muster_element_get(entity, "offboard_direction")))) {
        report(checker, &incomplete, entity, "%s",
               _("A unit off the map needs both a distance and a direction"));
        offer_value(checker, BY_CHOICE, entity, "offboard", "false");
    }
}

void check_values(Checker *checker, MusterElement *element)
{
    for (MusterElement *inner = element; inner; inner = muster_element_following(inner, element, NULL))
        check_element(checker, inner);
    if (muster_element_is(element, "entity"))
        check_settings(checker, element);
}
