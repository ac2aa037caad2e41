#include "config.h"

#include <glib/gi18n-lib.h>
#include <muster/sheet.h>

#define MOST_PROTOMEK_HITS 3

/* What the first, second and third critical hit on a ProtoMek's location do. */
static const char *const effects[MUSTER_SYSTEM_COUNT][MOST_PROTOMEK_HITS] = {
    [MUSTER_SYSTEM_PROTO_HEAD] = {N_("+1 to hit"), N_("+2 to hit, and no long range")},
    [MUSTER_SYSTEM_PROTO_TORSO] = {N_("Jump −1"), N_("Jump halved"), N_("ProtoMek destroyed")},
    [MUSTER_SYSTEM_PROTO_ARM] = {N_("+1 to hit with this arm"), N_("Arm destroyed")},
    [MUSTER_SYSTEM_PROTO_LEG] = {N_("Walk −1"), N_("Walk halved"), N_("Cannot move")},
};

/* Every hit on the torso does, and the last on any other part. */
static bool wounds_pilot(MusterSystem system, int slot)
{
    return system == MUSTER_SYSTEM_PROTO_TORSO || slot + 1 == MOST_PROTOMEK_HITS ||
           !effects[system][slot + 1];
}

char *muster_sheet_dup_slot_name(const MusterUnit *unit, int location, int slot)
{
    const MusterSlot *held = muster_design_slot(unit->design, location, slot);

    if (slot < MOST_PROTOMEK_HITS && effects[held->system][slot])
        return wounds_pilot(held->system, slot)
                   /* Translators: what a critical hit does to a ProtoMek, and then to its pilot */
                   ? g_strdup_printf(_("%s; 1 wound"), _(effects[held->system][slot]))
                   : g_strdup(_(effects[held->system][slot]));
    if (held->mount == MUSTER_NO_MOUNT)
        return g_strdup(held->system == MUSTER_SYSTEM_NONE ? "–" : muster_slot_label(unit->design, held));

    const char *name = muster_equipment_name(unit->condition->mounts[held->mount].equipment);
    if (held->second_mount == MUSTER_NO_MOUNT)
        return g_strconcat(name, unit->design->mounts[held->mount].flags & MUSTER_MOUNT_REAR ? _(" (R)") : "",
                           NULL);

    const char *second = muster_equipment_name(unit->condition->mounts[held->second_mount].equipment);
    return g_str_equal(name, second) ? g_strconcat("2 × ", name, NULL) : g_strjoin(" + ", name, second, NULL);
}

bool muster_slot_is_hittable(const MusterDesign *design, const MusterSlot *slot)
{
    if (slot->mount == MUSTER_NO_MOUNT)
        return slot->system != MUSTER_SYSTEM_NONE;
    return !muster_equipment_is(muster_equipment(design->mounts[slot->mount].equipment),
                                MUSTER_IS_UNHITTABLE);
}
