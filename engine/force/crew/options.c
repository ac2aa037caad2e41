/* Option lists: items such as "sniper" or "edge 2", between colons. */
#include "crew.h"

#include <string.h>

typedef struct {
    const char *start, *name_end, *end;
} Item;

/* Start with `end` at the list. */
static bool next_item(Item *item)
{
    item->start = item->end + strspn(item->end, ":");
    item->name_end = item->start + strcspn(item->start, ": ");
    item->end = item->start + strcspn(item->start, ":");
    return *item->start != '\0';
}

static bool item_is(const Item *item, const char *name)
{
    size_t length = (size_t)(item->name_end - item->start);
    return strncmp(item->start, name, length) == 0 && name[length] == '\0';
}

/* The last of that name counts. */
static bool find_item(const char *options, const char *name, Item *found)
{
    bool any = false;

    for (Item item = {.end = options}; next_item(&item);) {
        if (item_is(&item, name)) {
            *found = item;
            any = true;
        }
    }
    return any;
}

char *muster_crew_dup_option(const MusterCrew *crew, MusterOptionList list, const char *name)
{
    Item item;

    if (!find_item(crew->options[list], name, &item))
        return NULL;
    const char *value = item.name_end + (item.name_end < item.end);
    return g_strndup(value, (gsize)(item.end - value));
}

char **muster_crew_dup_option_names(const MusterCrew *crew, MusterOptionList list)
{
    GPtrArray *names = g_ptr_array_new();

    for (Item item = {.end = crew->options[list]}; next_item(&item);) {
        if (item.name_end > item.start)
            g_ptr_array_add(names, g_strndup(item.start, (gsize)(item.name_end - item.start)));
    }
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, FALSE);
}

static void append_item(GString *options, const char *item, gssize length)
{
    if (options->len > 0)
        g_string_append(options, "::");
    g_string_append_len(options, item, length);
}

char *options_dup_with(const char *options, const char *name, const char *value)
{
    g_autofree char *wanted = value ? g_strconcat(name, *value ? " " : "", value, NULL) : NULL;
    GString *result = g_string_new(NULL);

    for (Item item = {.end = options}; next_item(&item);) {
        if (!item_is(&item, name)) {
            append_item(result, item.start, item.end - item.start);
        } else if (wanted) {
            append_item(result, wanted, -1);
            g_clear_pointer(&wanted, g_free);
        }
    }
    if (wanted)
        append_item(result, wanted, -1);
    return g_string_free(result, FALSE);
}

unsigned crew_implants(const MusterCrew *crew)
{
    static const struct {
        const char *name;
        Implants implant;
    } implants[] = {
        {"artificial_pain_shunt", IMPLANT_PAIN_SHUNT},
        {"comm_implant", IMPLANT_COMMUNICATIONS},
        {"boost_comm_implant", IMPLANT_BOOSTED_COMMUNICATIONS},
        {"vdni", IMPLANT_VDNI},
        {"bvdni", IMPLANT_BUFFERED_VDNI},
        {"proto_dni", IMPLANT_PROTOTYPE_DNI},
        {"cyber_imp_audio", IMPLANT_SENSORY},
        {"cyber_imp_visual", IMPLANT_SENSORY},
        {"cyber_imp_laser", IMPLANT_SENSORY},
        {"cyber_imp_tele", IMPLANT_SENSORY},
        {"mm_implants", IMPLANT_MULTI_MODAL},
        {"enh_mm_implants", IMPLANT_MULTI_MODAL},
        {"triple_core_processor", IMPLANT_TRIPLE_CORE},
        {"ei_implant", IMPLANT_ENHANCED_IMAGING},
    };
    unsigned found = 0;

    /* MegaMek takes any option from any of the lists. */
    for (int list = 0; list < MUSTER_OPTIONS_COUNT; list++) {
        for (Item item = {.end = crew->options[list]}; next_item(&item);) {
            for (guint i = 0; i < G_N_ELEMENTS(implants); i++)
                found |= item_is(&item, implants[i].name) ? implants[i].implant : 0;
        }
    }
    return found;
}
