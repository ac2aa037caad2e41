/* Whether a slot's entry is about what the design has there. */
#include "config.h"

#include "checker.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const Fault incomplete = {"slot-incomplete", MUSTER_SEVERITY_ERROR, EFFECT_IGNORED};
static const Fault no_such_slot = {"no-such-slot", MUSTER_SEVERITY_ERROR, EFFECT_IGNORED};
static const Fault just_past_last = {
    "no-such-slot", MUSTER_SEVERITY_ERROR,
    N_("MegaMek probably stops with an error, and loads no unit of the file.")};
static const Fault slot_empty = {
    "slot-empty", MUSTER_SEVERITY_ERROR,
    N_("MegaMek ignores it. The file may have been written for another design.")};
static const Fault other_item = {"slot-item", MUSTER_SEVERITY_ERROR,
                                 N_("MegaMek keeps the design’s item, and puts any damage on that.")};
static const Fault other_name = {"slot-name", MUSTER_SEVERITY_WARNING,
                                 N_("MegaMek keeps the design’s item, and puts any damage on that.")};
static const Fault revives = {"slot-revives", MUSTER_SEVERITY_WARNING, N_("MegaMek brings the item back.")};
static const Fault missing_unread = {"slot-missing", MUSTER_SEVERITY_WARNING,
                                     N_("MegaMek does not read that mark, so the item works.")};
static const Fault no_such_bay = {"no-such-weapon-bay", MUSTER_SEVERITY_ERROR, EFFECT_ABORTS};

typedef struct {
    Checker *checker;
    const MusterDesign *design;
    MusterElement *entry;
    int location, number; /* as the file counts slots */
    const char *place, *type;
} Entry;

static const MusterSlot *slot_at(const Entry *entry, int number)
{
    bool exists = number >= 1 && number <= entry->design->locations[entry->location].slot_count;
    return exists ? muster_design_slot(entry->design, entry->location, number - 1) : NULL;
}

static bool is_damaged(MusterElement *element)
{
    return attribute_flag(element, "isHit") || attribute_flag(element, "isDestroyed");
}

static bool mount_is(const MusterDesign *design, int mount, MusterEquipmentId item)
{
    if (mount == MUSTER_NO_MOUNT || item == MUSTER_NO_EQUIPMENT)
        return false;
    MusterEquipmentId built = design->mounts[mount].equipment;
    if (muster_equipment(built)->kind == MUSTER_KIND_AMMO)
        return muster_equipment(item)->kind == MUSTER_KIND_AMMO;
    return g_str_equal(muster_equipment_name(built), muster_equipment_name(item));
}

static MusterEquipmentId named_item(const Entry *entry)
{
    return muster_equipment_find_for(entry->type, strlen(entry->type), entry->design->clan);
}

/* A correction to a design can shift what it holds by a few slots. */
static void offer_move_or_removal(const Entry *entry)
{
    MusterEquipmentId item = named_item(entry);
    int nearest = 0;

    for (int number = 1; slot_at(entry, number); number++) {
        int mount = slot_at(entry, number)->mount;
        if (mount_is(entry->design, mount, item) &&
            muster_ammo_feeds(muster_equipment(item),
                              muster_equipment(entry->design->mounts[mount].equipment)) &&
            (nearest == 0 || ABS((gint64)number - entry->number) < ABS((gint64)nearest - entry->number)))
            nearest = number;
    }
    if (nearest > 0) {
        g_autofree char *text = g_strdup_printf("%d", nearest);
        offer(entry->checker, BY_CHOICE, _("Move it to slot %d"), nearest);
        add_step(entry->checker, muster_element_set, entry->entry, "index", text);
    }
    offer_removal(entry->checker, BY_CHOICE, entry->entry);
}

static bool is_weapon_bay(const Entry *entry, int number)
{
    const MusterSlot *slot = slot_at(entry, number);

    for (int i = 0; slot && slot->mount != MUSTER_NO_MOUNT && i < entry->design->mount_count; i++) {
        if (entry->design->mounts[i].bay == slot->mount)
            return true;
    }
    return false;
}

static void check_unused_slot(const Entry *entry)
{
    Checker *checker = entry->checker;
    const char *bay = text_or_null(muster_element_get(entry->entry, "weaponsBayIndex"));
    int count = entry->design->locations[entry->location].slot_count;
    bool is_mek = entry->design->family == MUSTER_FAMILY_MEK;

    if (g_str_equal(entry->type, "Empty") && (!is_mek || slot_at(entry, entry->number)))
        return;
    /* MegaMek gives a fighter's weapon groups and bombs the slots after its last item. */
    if (entry->design->shape == MUSTER_SHAPE_FIGHTER && entry->number > count)
        return;
    if (bay && entry->number > 0 && is_weapon_bay(entry, attribute_int(entry->entry, "weaponsBayIndex", 0)))
        return;
    if (bay && entry->number > 0)
        report(checker, &no_such_bay, entry->entry,
               _("%s: a bin is added to slot %s, which is no weapon bay"), entry->place, bay);
    else if (entry->number < 1)
        report(checker, &no_such_slot, entry->entry, _("%s has no slot %d; slots count from 1"), entry->place,
               entry->number);
    else if (is_mek && entry->number > count)
        report(checker, entry->number == count + 1 ? &just_past_last : &no_such_slot, entry->entry,
               _("%s has no slot %d; the last is %d"), entry->place, entry->number, count);
    else
        report(checker, &slot_empty, entry->entry,
               _("%s, slot %d is empty, but the file says that it holds %s"), entry->place, entry->number,
               entry->type);
    offer_move_or_removal(entry);
}

/* True if the entry is about what the slot holds. */
static bool check_item(const Entry *entry, const MusterSlot *slot)
{
    MusterEquipmentId item = named_item(entry);
    bool is_system = slot->mount == MUSTER_NO_MOUNT, says_system = g_str_equal(entry->type, "System");
    bool is_bin = !is_system &&
                  muster_equipment(entry->design->mounts[slot->mount].equipment)->kind == MUSTER_KIND_AMMO;

    if (is_system
            ? says_system
            : mount_is(entry->design, slot->mount, item) || mount_is(entry->design, slot->second_mount, item))
        return true;
    if (is_bin && item == MUSTER_NO_EQUIPMENT && !says_system)
        return true;
    /* Other programs have names of their own for what a slot holds. */
    bool is_another = item != MUSTER_NO_EQUIPMENT || says_system;
    bool matters = is_damaged(entry->entry) || muster_equipment(item)->kind == MUSTER_KIND_AMMO;
    if (!is_another && is_system)
        return true;
    report(entry->checker, is_another && matters ? &other_item : &other_name, entry->entry,
           _("%s, slot %d holds %s, but the file says %s"), entry->place, entry->number,
           muster_slot_label(entry->design, slot), entry->type);
    offer_move_or_removal(entry);
    return false;
}

static bool is_last_of_its_item(const Entry *entry, int mount)
{
    const MusterSlot *next =
        slot_at(entry, attribute_int(muster_element_next(entry->entry, "slot"), "index", 0));
    return !next || next->mount != mount;
}

static void check_marks(const Entry *entry, int mount)
{
    const MusterCondition *condition = entry->checker->unit->condition;
    unsigned flags = condition->locations[entry->location].flags;
    const char *item = muster_equipment_name(entry->design->mounts[mount].equipment);

    bool works = muster_condition_mount_works(condition, entry->design, mount);

    if (is_damaged(entry->entry) || condition->mounts[mount].destroyed)
        return;
    if ((flags & MUSTER_LOCATION_DESTROYED) && condition->mounts[mount].revived)
        report(entry->checker, &revives, entry->entry,
               _("%s is destroyed, but %s in it is listed as undamaged"), entry->place, item);
    else if (works && mount_has_hit_slot(condition, entry->design, mount) &&
             is_last_of_its_item(entry, mount))
        report(entry->checker, &revives, entry->entry,
               _("%s is hit, but a later slot of it is listed as undamaged"), item);
    else if (attribute_flag(entry->entry, "isMissing") && works && !(flags & MUSTER_LOCATION_OUT_OF_ACTION))
        report(entry->checker, &missing_unread, entry->entry,
               _("%s is marked as missing, but %s is not blown off"), item, entry->place);
    else
        return;
    offer_value(entry->checker, BY_CHOICE, entry->entry, "isDestroyed", "true");
}

static void check_numbered(const Entry *entry)
{
    const MusterSlot *slot = slot_at(entry, entry->number);

    if (!slot || slot_is_empty(slot)) {
        check_unused_slot(entry);
        return;
    }
    if (g_str_equal(entry->type, "Empty") && !is_damaged(entry->entry))
        return;
    if (!check_item(entry, slot) || slot->mount == MUSTER_NO_MOUNT)
        return;
    if (muster_equipment(entry->design->mounts[slot->mount].equipment)->kind == MUSTER_KIND_AMMO)
        check_bin(entry->checker, entry->entry, slot->mount);
    else
        check_launcher(entry->checker, entry->entry, slot->mount);
    check_marks(entry, slot->mount);
}

/* Returns the bin that it is matched with, or PREVIOUS if there is none left. */
static int check_positional(const Entry *entry, int previous)
{
    int bin = next_bin_in(entry->design, entry->location, previous);

    if (bin != MUSTER_NO_MOUNT) {
        check_bin(entry->checker, entry->entry, bin);
        return bin;
    }
    report(entry->checker, &no_such_slot, entry->entry, _("%s has no further bin to hold %s"), entry->place,
           entry->type);
    offer_removal(entry->checker, BY_CHOICE, entry->entry);
    return previous;
}

static void report_incomplete(const Entry *entry)
{
    const char *index = attribute_text(entry->entry, "index");
    int number = 0;

    if (text_is_blank(entry->type)) {
        const MusterSlot *slot = slot_at(entry, entry->number);
        report(entry->checker, &incomplete, entry->entry, _("%s: a slot does not say what it holds"),
               entry->place);
        if (slot && !slot_is_empty(slot))
            offer_value(entry->checker, SAFE, entry->entry, "type",
                        slot->mount == MUSTER_NO_MOUNT
                            ? "System"
                            : muster_equipment_internal_name(entry->design->mounts[slot->mount].equipment));
        offer_removal(entry->checker, BY_CHOICE, entry->entry);
        return;
    }
    report(entry->checker, &incomplete, entry->entry, _("%s: the slot of %s is “%s”, which is not a number"),
           entry->place, entry->type, index);
    if (text_means_int(index, &number))
        offer_number(entry->checker, SAFE, entry->entry, "index", number);
    else
        offer_move_or_removal(entry);
}

/* Old vehicle files give each bin twice, once with a number and once without. */
static bool has_numbered_slot(MusterElement *location)
{
    MUSTER_FOR_EACH_CHILD(slot, location, "slot")
    {
        if (attribute_int(slot, "index", 0) > 0)
            return true;
    }
    return false;
}

static bool has_misspelt_type(MusterElement *slot)
{
    return !muster_element_get(slot, "type") && element_mentions(slot, "type");
}

void check_slots(Checker *checker, MusterElement *element, int location)
{
    bool numbered = has_numbered_slot(element);
    int last_bin = MUSTER_NO_MOUNT;

    MUSTER_FOR_EACH_CHILD(slot, element, "slot")
    {
        Entry entry = {checker,
                       checker->design,
                       slot,
                       location,
                       0,
                       muster_location_label(checker->design, location),
                       attribute_text(slot, "type")};
        const char *index = attribute_text(slot, "index");
        if (is_positional_bin(slot, checker->design))
            last_bin = check_positional(&entry, last_bin);
        else if (text_to_int(index, &entry.number) && !text_is_blank(entry.type))
            check_numbered(&entry);
        else if (!(numbered && g_str_equal(index, "N/A")) && !has_misspelt_type(slot))
            report_incomplete(&entry);
    }
}
