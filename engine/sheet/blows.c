/* A Mek's punches, kicks and physical weapons. */
#include "config.h"

#include "sheet-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define TONS_TO_A_PUNCH_POINT 10
#define TONS_TO_A_KICK_POINT 5
#define TALON_FACTOR 1.5

/* A limb's damage is halved for each of its two long actuators that is missing or hit. */
static int weaken(const Drafting *drafting, int location, double damage)
{
    int working = 0;

    for (int i = 0; i < drafting->design->locations[location].slot_count; i++) {
        MusterSystem system = muster_design_slot(drafting->design, location, i)->system;

        working += (system == MUSTER_SYSTEM_UPPER_ARM || system == MUSTER_SYSTEM_LOWER_ARM ||
                    system == MUSTER_SYSTEM_UPPER_LEG || system == MUSTER_SYSTEM_LOWER_LEG) &&
                   !muster_condition_slot_hit(drafting->condition, drafting->design, location, i);
    }
    return MAX((int)ceil(damage) >> MAX(2 - working, 0), 1);
}

int sheet_physical_damage(const Drafting *drafting, const MusterMount *mount)
{
    double tons = drafting->design->tons;

    if (drafting->design->family != MUSTER_FAMILY_MEK)
        return 0;
    switch (muster_equipment(mount->equipment)->type) {
    case MUSTER_ITEM_HATCHET:
    case MUSTER_ITEM_LANCE:
        return (int)ceil(tons / 5);
    case MUSTER_ITEM_SWORD:
        return (int)ceil(tons / 10) + 1;
    case MUSTER_ITEM_RETRACTABLE_BLADE:
        return (int)ceil(tons / 10);
    case MUSTER_ITEM_MACE:
        return (int)ceil(tons / 4);
    case MUSTER_ITEM_CLAW:
        return (int)ceil(tons / 7);
    case MUSTER_ITEM_CHAIN_WHIP:
    case MUSTER_ITEM_COMBINE:
        return 3;
    case MUSTER_ITEM_MINING_DRILL:
        return 4;
    case MUSTER_ITEM_CHAINSAW:
    case MUSTER_ITEM_ROCK_CUTTER:
    case MUSTER_ITEM_SPOT_WELDER:
        return 5;
    case MUSTER_ITEM_BACKHOE:
        return 6;
    case MUSTER_ITEM_DUAL_SAW:
    case MUSTER_ITEM_SMALL_VIBROBLADE:
        return 7;
    case MUSTER_ITEM_WRECKING_BALL:
        return 8;
    case MUSTER_ITEM_FLAIL:
        return 9;
    case MUSTER_ITEM_PILE_DRIVER:
    case MUSTER_ITEM_MEDIUM_VIBROBLADE:
        return 10;
    case MUSTER_ITEM_LARGE_VIBROBLADE:
        return 14;
    default:
        return 0;
    }
}

static bool has_working(const Drafting *drafting, int location, MusterItemType type)
{
    const MusterDesign *design = drafting->design;

    for (int i = 0; i < design->mount_count; i++)
        if (design->mounts[i].location == location &&
            muster_equipment(design->mounts[i].equipment)->type == type &&
            muster_condition_mount_works(drafting->condition, design, i))
            return true;
    return false;
}

/* Whether its shoulder or hip, which is its first slot, still works. */
static bool can_swing(const Drafting *drafting, int location)
{
    return !(drafting->condition->locations[location].flags &
             (MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF | MUSTER_LOCATION_BREACHED)) &&
           !muster_condition_slot_hit(drafting->condition, drafting->design, location, 0);
}

static bool has_joint(const MusterDesign *design, int location, MusterSystem joint)
{
    return location < design->location_count && design->locations[location].present &&
           design->locations[location].slot_count > 0 &&
           muster_design_slot(design, location, 0)->system == joint;
}

/* DAMAGE is that of the left limb and the right, or 0 for one that cannot strike. */
static void add_pair(const Drafting *drafting, const char *name, int left, int right, const int damage[2])
{
    const char *figures[2];

    for (int i = 0; i < 2; i++)
        figures[i] = damage[i] > 0 ? sheet_print(drafting, "%d", damage[i]) : "–";
    MusterSheetWeapon line = {
        1,
        name,
        sheet_print(drafting, "%s, %s", muster_location_key(drafting->design, left),
                    muster_location_key(drafting->design, right)),
        "",
        damage[0] == damage[1] ? figures[0] : sheet_print(drafting, "%s, %s", figures[0], figures[1]),
        "",
        {"", "", "", ""},
        damage[0] == 0 && damage[1] == 0};
    g_array_append_val(drafting->sheet->weapons, line);
}

static int punch_damage(const Drafting *drafting, int arm)
{
    return can_swing(drafting, arm) && !has_working(drafting, arm, MUSTER_ITEM_CLAW)
               ? weaken(drafting, arm, drafting->design->tons / TONS_TO_A_PUNCH_POINT)
               : 0;
}

/* It takes every hip to kick. */
static int kick_damage(const Drafting *drafting, int leg)
{
    for (int i = 0; i < drafting->design->location_count; i++)
        if (has_joint(drafting->design, i, MUSTER_SYSTEM_HIP) && !can_swing(drafting, i))
            return 0;
    return weaken(drafting, leg,
                  drafting->design->tons / TONS_TO_A_KICK_POINT *
                      (has_working(drafting, leg, MUSTER_ITEM_TALONS) ? TALON_FACTOR : 1));
}

void sheet_add_blows(const Drafting *drafting)
{
    if (drafting->design->family != MUSTER_FAMILY_MEK)
        return;
    bool has_arms = has_joint(drafting->design, MUSTER_MEK_LEFT_ARM, MUSTER_SYSTEM_SHOULDER);
    int left = has_arms ? MUSTER_MEK_LEFT_LEG : MUSTER_MEK_LEFT_ARM;
    int right = has_arms ? MUSTER_MEK_RIGHT_LEG : MUSTER_MEK_RIGHT_ARM;

    if (has_arms)
        add_pair(drafting, _("Punch"), MUSTER_MEK_LEFT_ARM, MUSTER_MEK_RIGHT_ARM,
                 (int[]){punch_damage(drafting, MUSTER_MEK_LEFT_ARM),
                         punch_damage(drafting, MUSTER_MEK_RIGHT_ARM)});
    add_pair(drafting, _("Kick"), left, right,
             (int[]){kick_damage(drafting, left), kick_damage(drafting, right)});
}
