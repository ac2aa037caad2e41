/* Finds the design of an entity: in the file or the library, and then as the file refits it. */
#include "config.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/force/condition/markup.h"
#include "engine/force/crew/crew.h"
#include "engine/library/library-private.h"
#include "force-private.h"

#include <glib/gi18n-lib.h>
#include <muster/refit.h>
#include <muster/wording.h>
#include <string.h>

/* For all the embedded designs of a list, since each can unpack to a thousand times its size. */
#define MAX_UNPACKED_MEBIBYTES 64
#define MAX_UNPACKED_ITEMS 1000000
#define MEBIBYTE ((gsize)1024 * 1024)

static bool is_unbroken_base64(const char *text)
{
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    return *text && text[strspn(text, alphabet)] == '\0';
}

/* Stops soon after the limit, so that the reader can refuse it. NULL if it is not gzip. */
static GByteArray *unpack(const char *base64, Unpacked *cost)
{
    gsize length = 0;
    guchar *packed = g_base64_decode(base64, &length);
    g_autoptr(GInputStream) source = g_memory_input_stream_new_from_data(packed, (gssize)length, g_free);
    g_autoptr(GZlibDecompressor) gunzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(source, G_CONVERTER(gunzip));
    g_autoptr(GByteArray) text = g_byte_array_new();
    guint8 chunk[16384];

    while (text->len <= MUSTER_MAX_DESIGN_BYTES) {
        gssize count = g_input_stream_read(stream, chunk, sizeof chunk, NULL, NULL);
        if (count < 0)
            return NULL;
        if (count == 0)
            break;
        g_byte_array_append(text, chunk, (guint)count);
        cost->bytes += count;
    }
    return g_steal_pointer(&text);
}

static gboolean check_room(const Unpacked *so_far, GError **error)
{
    if (so_far->bytes >= MAX_UNPACKED_MEBIBYTES * MEBIBYTE)
        return error_refuse(error, MUSTER_ERROR_LIMIT,
                            _("the designs in one list are limited to %d MiB unpacked"),
                            MAX_UNPACKED_MEBIBYTES);
    return so_far->items < MAX_UNPACKED_ITEMS ||
           error_refuse(error, MUSTER_ERROR_LIMIT, _("the designs in one list are limited to %d items"),
                        MAX_UNPACKED_ITEMS);
}

/* NULL with no error if the unit carries nothing that MegaMek would decode. */
static const MusterDesign *embedded_design_read(Unit *unit, const MusterForce *force, GError **error)
{
    MusterElement *data = muster_element_first(unit->element, "construction_data");

    if (!data || muster_element_next(data, "construction_data"))
        return NULL;
    g_autofree char *base64 = muster_element_dup_text(data);
    if (!is_unbroken_base64(g_strstrip(base64)) || !check_room(&force->unpacked, error))
        return NULL;
    g_autoptr(GByteArray) text = unpack(base64, &unit->unpacked);
    if (!text)
        return NULL;
    if (text->len > MUSTER_MAX_DESIGN_BYTES) {
        error_refuse(error, MUSTER_ERROR_LIMIT, _("it unpacks to more than the limit of %d MiB"),
                     (int)(MUSTER_MAX_DESIGN_BYTES / MEBIBYTE));
        return NULL;
    }
    g_autoptr(GError) failure = NULL;
    const MusterDesign *design = muster_design_read(
        attribute_text(data, "filename"), text->len ? (const char *)text->data : "", text->len, &failure);
    if (design)
        unit->unpacked.items = design->mount_count;
    else if (g_error_matches(failure, MUSTER_ERROR, MUSTER_ERROR_LIMIT))
        unit->unpacked.items = MUSTER_MAX_MOUNTS;
    if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    return design;
}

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

static void refit_design(Unit *unit)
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

/* Differs whenever a design made for this entity might, but not after a change of condition. Caller frees. */
static char *dup_recipe(MusterElement *entity, const MusterLibrary *library)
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
    g_autofree char *recipe = unit->own_design ? dup_recipe(unit->element, library) : NULL;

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
        refit_design(unit);
    if (shown->design && shown->design->unknown)
        unit->unscored = muster_design_dup_unscored_reason(shown->design->unknown);
    shown->unscored = unit->unscored;
    if (unit->own_design)
        unit->recipe = dup_recipe(unit->element, library);
}
