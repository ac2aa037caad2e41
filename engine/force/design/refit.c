/* What an entity changes in its design: a platoon's kit, a suit's hands and a ship's added bins. */
#include "design.h"
#include "engine/force/condition/markup.h"
#include "engine/force/crew/crew.h"

#include <muster/refit.h>

static void refit_with_attributes(MusterRefit *refit, MusterElement *element)
{
    for (const MusterAttribute *attribute = muster_element_attributes(element); attribute && attribute->name;
         attribute++)
        muster_refit_set(refit, attribute->name, attribute->value);
}

/* What the file says that it holds, and otherwise enough for the rounds listed. */
static double added_bin_tons(MusterElement *slot, const MusterEquipment *ammunition)
{
    double stated = g_ascii_strtod(attribute_text(slot, "capacity"), NULL);

    if (stated > 0)
        return stated;
    return ammunition->tons * MAX(1, (double)attribute_int(slot, "shots", 0) / MAX(1, ammunition->shots));
}

static void refit_with_bins(MusterRefit *refit, MusterElement *location)
{
    MUSTER_FOR_EACH_CHILD(slot, location, "slot")
    {
        int number = attribute_int(slot, "index", 0), bay = attribute_int(slot, "weaponsBayIndex", 0);
        if (number < 1 || bay < 1)
            continue;
        MusterEquipmentId ammunition = ammunition_named(muster_element_get(slot, "type"));
        muster_refit_add_bin(refit, attribute_int(location, "index", -1), number - 1, bay - 1, ammunition,
                             added_bin_tons(slot, muster_equipment(ammunition)));
    }
}

void unit_refit_design(Unit *unit)
{
    MusterRefit *refit = muster_refit_new(unit->shown.design);

    if (!refit)
        return;
    refit_with_attributes(refit, unit->element);
    refit_with_attributes(refit, crew_element(unit->element));
    MUSTER_FOR_EACH_CHILD(mount, unit->element, "modularEquipmentMount")
    {
        muster_refit_set_manipulator(refit, attribute_int(mount, "baMEAMountLoc", -1),
                                     muster_element_get(mount, "baMEATypeName"));
    }
    MUSTER_FOR_EACH_CHILD(mount, unit->element, "antiPersonnelMount")
    {
        muster_refit_set_small_arm(refit, attribute_int(mount, "baAPMMountNum", MUSTER_NO_MOUNT),
                                   muster_element_get(mount, "baAPMTypeName"));
    }
    MUSTER_FOR_EACH_CHILD(location, unit->element, "location")
    {
        refit_with_bins(refit, location);
    }
    g_autoptr(MusterDesign) other = (MusterDesign *)muster_refit_finish(refit);
    if (other != unit->shown.design) {
        g_clear_pointer(&unit->own_design, muster_design_unref);
        unit->shown.design = unit->own_design = g_steal_pointer(&other);
    }
}

static void describe_bay_slots(GString *recipe, MusterElement *location)
{
    MUSTER_FOR_EACH_CHILD(slot, location, "slot")
    {
        const char *bay = muster_element_get(slot, "weaponsBayIndex");
        if (bay)
            g_string_append_printf(recipe, " %p:%s:%s:%s:%s", (void *)slot, attribute_text(location, "index"),
                                   attribute_text(slot, "index"), bay, attribute_text(slot, "capacity"));
    }
}

char *entity_dup_recipe(MusterElement *entity, const MusterLibrary *library)
{
    static const char *const parts[] = {"construction_data", "modularEquipmentMount", "antiPersonnelMount",
                                        "pilot", "crew"};
    GString *recipe = g_string_new(NULL);

    g_string_printf(recipe, "%p", (const void *)library);
    for (const MusterAttribute *attribute = muster_element_attributes(entity); attribute->name; attribute++)
        g_string_append_printf(recipe, " %s=%s", attribute->name, attribute->value);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        MUSTER_FOR_EACH_CHILD(part, entity, parts[i])
        {
            g_string_append_printf(recipe, " %p:%" G_GUINT64_FORMAT, (void *)part,
                                   muster_element_revision(part));
        }
    }
    MUSTER_FOR_EACH_CHILD(location, entity, "location")
    {
        describe_bay_slots(recipe, location);
    }
    return g_string_free(recipe, FALSE);
}
