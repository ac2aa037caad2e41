#include "elements.h"
#include "engine/base/text.h"

#include <string.h>

const char *attribute_text(MusterElement *element, const char *attribute)
{
    const char *text = muster_element_get(element, attribute);
    return text ? text : "";
}

int attribute_int(MusterElement *element, const char *attribute, int fallback)
{
    text_to_int(muster_element_get(element, attribute), &fallback);
    return fallback;
}

bool attribute_flag(MusterElement *element, const char *attribute)
{
    return text_is_true(muster_element_get(element, attribute));
}

void attribute_mark(MusterElement *element, const char *attribute, bool on)
{
    if (attribute_flag(element, attribute) != on)
        muster_element_set(element, attribute, on ? "true" : NULL);
}

void attribute_set_fresh_id(MusterElement *element, const char *attribute)
{
    g_autofree char *id = g_uuid_string_random();
    muster_element_set(element, attribute, id);
}

MusterElement *element_root(MusterElement *element)
{
    while (muster_element_parent(element))
        element = muster_element_parent(element);
    return element;
}

/* The children of a record, an entity and a location, in the order that MegaMek writes them. */
static const char *const child_order[] = {
    "survivors",  "allies",       "salvage",
    "retreated",  "devastated",   "kills",
    "pilot",      "crew",         "motive",
    "turretlock", "turret2lock",  "tcriticals",
    "fuel",       "bombs",        "structural",
    "heat",       "transportBay", "KF",
    "sail",       "acriticals",   "dcriticals",
    "location",   "c3iset",       "NC3set",
    "TowedUnits", "Conveyance",   "Game",
    "Force",      "armor",        "breached",
    "blownOff",   "stabilizer",   "construction_data",
    "slot",
};

static int child_rank(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(child_order); i++) {
        if (g_ascii_strcasecmp(name, child_order[i]) == 0)
            return (int)i;
    }
    return -1;
}

MusterElement *child_add(MusterElement *parent, const char *name, int index)
{
    g_autofree char *number = index == CHILD_NO_INDEX ? NULL : g_strdup_printf("%d", index);
    int rank = child_rank(name);

    MUSTER_FOR_EACH_CHILD(sibling, parent, NULL)
    {
        int sibling_rank = child_rank(muster_element_name(sibling));
        if (sibling_rank > rank ||
            (sibling_rank == rank && number && attribute_int(sibling, "index", 0) > index))
            return muster_element_insert(sibling, MUSTER_PLACE_BEFORE, name, "index", number, NULL);
    }
    return muster_element_insert(parent, MUSTER_PLACE_LAST_CHILD, name, "index", number, NULL);
}

MusterElement *child_ensure(MusterElement *parent, const char *name)
{
    MusterElement *child = muster_element_last(parent, name);
    return child ? child : child_add(parent, name, CHILD_NO_INDEX);
}

static bool list_has_word(const char *list, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = list; *at; at = strchr(at, ' ') + 1) {
        if (strncmp(at, word, length) == 0 && at[length] == ' ')
            return true;
    }
    return false;
}

/* Whether all the text in an element is the kind of caption that MegaMek puts in a location. */
static bool has_only_a_caption(const MusterElement *element)
{
    static const char caption_words[] =
        "Head Center Torso Right Left Arm Leg Legs Front Rear Body Turret Rotor Squad Point Trooper Troopers "
        "Men Field Gun Guns Main Nose Wing Wings Aft Fuselage Hull Side Fore Broadside Broadsides 1 2 3 4 5 "
        "6 "
        "has been blown off destroyed ";
    g_autofree char *text = muster_element_dup_text(element);
    g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n.", -1);

    for (char **word = words; *word; word++) {
        if (**word && !(muster_element_is(element, "location") && list_has_word(caption_words, *word)))
            return false;
    }
    return true;
}

bool element_prune(MusterElement *element, const char *spent)
{
    if (!element || muster_element_first(element, NULL) || !has_only_a_caption(element))
        return false;
    for (const MusterAttribute *attribute = muster_element_attributes(element); attribute->name;
         attribute++) {
        if (!list_has_word(spent, attribute->name))
            return false;
    }
    g_autofree char *source = muster_element_dup_source(element);
    if (strstr(source, "<!") || strstr(source, "<?"))
        return false;
    muster_element_remove(element);
    return true;
}

void element_retire(MusterElement *element, const char *spent)
{
    if (!element_prune(element, spent))
        muster_element_move(element, muster_element_insert(element, MUSTER_PLACE_BEFORE, "former", NULL),
                            MUSTER_PLACE_LAST_CHILD);
}
