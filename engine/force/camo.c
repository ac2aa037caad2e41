#include "config.h"

#include "engine/base/text.h"
#include "force-private.h"

#include <glib/gi18n-lib.h>

static gboolean change_camo(MusterForce *force, Unit *unit, gconstpointer data, GError **error)
{
    const MusterCamo *camo = data, *before = &unit->shown.camo;
    MusterElement *entity = unit->element;

    if (g_strcmp0(camo->category, before->category) != 0 || g_strcmp0(camo->file, before->file) != 0) {
        muster_element_set(entity, "camoCategory", camo->category);
        muster_element_set(entity, "camoFileName", camo->file);
    }
    if (camo->rotation == before->rotation && camo->scale == before->scale)
        return TRUE;
    if (camo->rotation == 0 && camo->scale == MUSTER_CAMO_NATURAL_SCALE) {
        muster_element_set(entity, "camoRotation", NULL);
        muster_element_set(entity, "camoScale", NULL);
    } else {
        /* MegaMek reads both or neither. */
        muster_element_set_int(entity, "camoRotation", camo->rotation);
        muster_element_set_int(entity, "camoScale", camo->scale);
    }
    return TRUE;
}

MusterCamo camo_normalised(const MusterCamo *camo)
{
    MusterCamo plain = {.scale = MUSTER_CAMO_NATURAL_SCALE};

    if (!camo)
        return plain;
    MusterCamo result = *camo;
    if (text_is_blank(result.category))
        result.category = MUSTER_CATEGORY_GENERAL;
    bool is_set = !text_is_blank(result.file) && !g_str_equal(result.file, "None") &&
                  !g_str_equal(result.category, MUSTER_CATEGORY_NO_CAMO);
    return is_set ? result : plain;
}

MusterCamo camo_read(MusterElement *entity)
{
    MusterCamo camo = {muster_element_get(entity, "camoCategory"),
                       muster_element_get(entity, "camoFileName")};

    if (!text_to_int(muster_element_get(entity, "camoRotation"), &camo.rotation) ||
        !text_to_int(muster_element_get(entity, "camoScale"), &camo.scale)) {
        camo.rotation = 0;
        camo.scale = MUSTER_CAMO_NATURAL_SCALE;
    }
    return camo_normalised(&camo);
}

const MusterCamo *muster_unit_camo(const MusterUnit *unit)
{
    for (const MusterLance *lance = unit->lance; lance && !unit->camo.file; lance = lance->parent) {
        if (lance->camo.file)
            return &lance->camo;
    }
    return &unit->camo;
}

gboolean muster_force_set_camo(MusterForce *force, const int *units, int count, const MusterCamo *camo,
                               GError **error)
{
    MusterCamo wanted = camo_normalised(camo);

    return force_check_range(_("The camo’s rotation"), wanted.rotation, -FULL_TURN, FULL_TURN, error) &&
           force_check_range(_("The camo’s scale"), wanted.scale, 1, MAX_CAMO_SCALE, error) &&
           force_edit_each(force, units, count, _("Change Camo"), change_camo, &wanted, error);
}
