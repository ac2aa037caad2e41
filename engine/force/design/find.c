/* Finds the design of an entity, in the order in which MegaMek looks for it. */
#include "config.h"

#include "design.h"
#include "engine/base/text.h"
#include "engine/library/library-private.h"

#include <glib/gi18n-lib.h>
#include <muster/wording.h>

static bool names_a_person(const char *chassis)
{
    /* Files from before 2024 say "MechWarrior". */
    static const char *const reserved[] = {
        "Pilot", "MekWarrior", "MechWarrior", "Vehicle Crew", "Spacecraft Crew from ", "Pods/Lifeboats from ",
        NULL,
    };
    return g_strv_contains(reserved, chassis);
}

bool entity_is_support_asset(MusterElement *entity)
{
    return g_str_equal(attribute_text(entity, "entityForm"), "BattlefieldSupportAsset");
}

bool entity_is_squadron(MusterElement *entity)
{
    return g_str_equal(attribute_text(entity, "type"), "Squadron");
}

/* Returns why there is no design, or NULL if there is one. */
static char *find_design(Unit *unit, const MusterForce *force)
{
    MusterLibrary *library = force->library;
    MusterUnit *shown = &unit->shown;
    g_autoptr(GError) error = NULL;

    if (entity_is_support_asset(unit->element))
        return g_strdup(_("Battlefield support assets are not scored"));
    shown->design = unit->own_design = embedded_design_read(unit, force, &error);
    shown->embedded = shown->design || error;
    if (error)
        return g_strdup_printf(_("The design in the file cannot be read: %s"), error->message);
    if (shown->design)
        return NULL;
    if (entity_is_squadron(unit->element))
        return g_strdup(_("A squadron has no value apart from its fighters"));
    shown->is_person = names_a_person(shown->chassis);
    if (shown->is_person)
        return g_strdup(_("An ejected crew is not a machine"));
    if (!library)
        return g_strdup(_("The library is not open yet"));
    shown->design = muster_library_resolve(library, shown->chassis, text_or_null(shown->model),
                                           text_or_null(muster_element_get(unit->element, "unitFileUUID")));
    if (shown->design)
        return NULL;
    if (text_is_blank(shown->chassis))
        return g_strdup(_("The unit has no chassis name"));
    if (library_knows_as_sample(library, shown->name))
        return g_strdup_printf(
            _("“%s” is one of Muster’s sample designs, which MegaMek does not have. Replace it "
              "with a unit from your library"),
            shown->name);
    return g_strdup_printf(_("The library has no design named “%s”"), shown->name);
}

void unit_release_design(Unit *unit)
{
    /* Another may be made at its address. */
    if (unit->own_design)
        unit->built.design = NULL;
    g_clear_pointer(&unit->own_design, muster_design_unref);
    g_clear_pointer(&unit->recipe, g_free);
    g_clear_pointer(&unit->unscored, g_free);
}

void unit_find_design(Unit *unit, MusterForce *force)
{
    MusterLibrary *library = force->library;
    MusterUnit *shown = &unit->shown;
    g_autofree char *recipe = unit->own_design ? entity_dup_recipe(unit->element, library) : NULL;

    if (recipe && g_str_equal(recipe, unit->recipe))
        return;
    unit_release_design(unit);
    shown->design = NULL;
    shown->embedded = shown->is_person = false;
    force->unpacked.bytes -= unit->unpacked.bytes;
    force->unpacked.items -= unit->unpacked.items;
    unit->unpacked = (Unpacked){0};
    unit->unscored = find_design(unit, force);
    force->unpacked.bytes += unit->unpacked.bytes;
    force->unpacked.items += unit->unpacked.items;
    if (shown->design)
        unit_refit_design(unit);
    if (shown->design && shown->design->unknown)
        unit->unscored = muster_design_dup_unscored_reason(shown->design->unknown);
    shown->unscored = unit->unscored;
    if (unit->own_design)
        unit->recipe = entity_dup_recipe(unit->element, library);
}
