/* Finds items by name in tests. */
#pragma once

#include <glib.h>
#include <muster/catalogue.h>
#include <string.h>

static inline MusterEquipmentId find_item(const char *name)
{
    return muster_equipment_find(name, strlen(name));
}

/* Fails the test if the name is unknown. */
static inline MusterEquipmentId id_of(const char *name)
{
    MusterEquipmentId id = find_item(name);

    if (id == MUSTER_NO_EQUIPMENT)
        g_error("no equipment is called '%s'", name);
    return id;
}

static inline const MusterEquipment *item_of(const char *name)
{
    return muster_equipment(id_of(name));
}
