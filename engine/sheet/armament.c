/* A sheet's weapons, fittings and rounds. */
#include "config.h"

#include "sheet-private.h"

#include "engine/rules/metrics/firepower.h"

#include <glib/gi18n-lib.h>
#include <muster/loadout.h>

#define NOTHING "–"

/* A kind of missile that gives its launcher other figures. */
typedef struct {
    MusterItemType launcher;
    const char *name;
    int damage, ranges[MUSTER_SHEET_BRACKETS];
} Mode;

static const Mode modes[] = {
    {MUSTER_ITEM_MML, N_("with LRMs"), 1, {6, 7, 14, 21}},
    {MUSTER_ITEM_MML, N_("with SRMs"), 2, {0, 3, 6, 9}},
    {MUSTER_ITEM_ATM, N_("standard"), 2, {4, 5, 10, 15}},
    {MUSTER_ITEM_ATM, N_("extended range"), 1, {4, 9, 18, 27}},
    {MUSTER_ITEM_ATM, N_("high explosive"), 3, {0, 3, 6, 9}},
};

static const MusterSheetWeapon blank = {0, "", "", "", "", "", {"", "", "", ""}};

static const char *figure(const Drafting *drafting, double value)
{
    return value > 0 ? sheet_print(drafting, "%.4g", value) : NOTHING;
}

static const char *salvo(const Drafting *drafting, int missiles, int damage)
{
    return sheet_print(drafting, "%d × %d", missiles, damage);
}

static void set_ranges(const Drafting *drafting, MusterSheetWeapon *line, const int *ranges)
{
    for (int i = 0; i < MUSTER_SHEET_BRACKETS; i++)
        line->brackets[i] = figure(drafting, ranges[i]);
}

static const char *describe_damage(const Drafting *drafting, MusterEquipmentId id)
{
    const MusterEquipment *weapon = muster_equipment(id);
    const MusterWeaponProfile *profile = muster_weapon_profile(id);

    if (!weapon_does_damage(weapon))
        return NOTHING;
    if (muster_equipment_is(weapon, MUSTER_IS_INFANTRY))
        return figure(drafting, muster_round(profile->infantry_damage));
    if (muster_equipment_is(weapon, MUSTER_IS_VARIABLE_DAMAGE) && profile->damage[0] != profile->damage[2])
        return sheet_print(drafting, "%d/%d/%d", profile->damage[0], profile->damage[1], profile->damage[2]);
    if (weapon->type == MUSTER_ITEM_M_POD)
        return sheet_print(drafting, "%d/%d/%d", weapon->damage, weapon->damage * 2 / 3, weapon->damage / 3);
    if (weapon->type == MUSTER_ITEM_PLASMA && weapon->damage == 0)
        return _("2D6 heat");
    if (weapon->family == MUSTER_AMMO_GAUSS_SILVER_BULLET)
        return salvo(drafting, weapon->rack, 1);
    if (muster_equipment_is(weapon, MUSTER_IS_CLUSTER_DAMAGE) && weapon->rack > 1 && weapon->damage > 0)
        return salvo(drafting, weapon->rack, weapon->damage);
    if (weapon->type == MUSTER_ITEM_ULTRA_AC || weapon->type == MUSTER_ITEM_ROTARY_AC)
        return sheet_print(drafting, _("%d/shot"), weapon->damage);
    return figure(drafting, weapon->damage);
}

static void describe_reach(const Drafting *drafting, MusterSheetWeapon *line, MusterEquipmentId id)
{
    const MusterEquipment *weapon = muster_equipment(id);
    const MusterWeaponProfile *profile = muster_weapon_profile(id);
    const uint16_t *range = profile->range[2] > 0 ? profile->range : profile->water_range;
    int reach = profile->infantry_range;

    if (muster_equipment_is(weapon, MUSTER_IS_INFANTRY)) {
        set_ranges(drafting, line, (int[]){0, reach, 2 * reach, 3 * reach});
    } else if (weapon->type == MUSTER_ITEM_ARTILLERY) {
        set_ranges(drafting, line, (int[]){0, 0, 0, range[2]});
        line->name = sheet_print(drafting, _("%s (range in maps)"), line->name);
    } else {
        set_ranges(drafting, line, (int[]){profile->minimum_range, range[0], range[1], range[2]});
    }
}

/* What fire control adds to a launcher's aerospace damage. */
static int artemis_bonus(const MusterDesign *design, const MusterMount *mount)
{
    const MusterEquipment *launcher = muster_equipment(mount->equipment);
    MusterItemType aid = mount->linked == MUSTER_NO_MOUNT
                             ? MUSTER_ITEM_OTHER
                             : muster_equipment(design->mounts[mount->linked].equipment)->type;

    if ((aid != MUSTER_ITEM_ARTEMIS_IV && aid != MUSTER_ITEM_ARTEMIS_V &&
         aid != MUSTER_ITEM_PROTOTYPE_ARTEMIS) ||
        launcher->rack <= 3)
        return 0;
    return launcher->type == MUSTER_ITEM_SRM ? 2 : (launcher->rack + 4) / 5;
}

static void describe_weapon(const Drafting *drafting, MusterSheetWeapon *line, const MusterMount *mount)
{
    MusterEquipmentId id = mount->equipment;
    const MusterEquipment *weapon = muster_equipment(id);

    line->heat = figure(drafting, drafting->design->family == MUSTER_FAMILY_MEK || drafting->sheet->aerospace
                                      ? weapon->heat
                                      : 0);
    line->to_hit = weapon->to_hit ? sheet_modifier(drafting, weapon->to_hit) : "";
    if (weapon->type == MUSTER_ITEM_VARIABLE_PULSE_LASER)
        line->to_hit = "−3/2/1";
    if (!drafting->sheet->aerospace) {
        line->damage = describe_damage(drafting, id);
        describe_reach(drafting, line, id);
        return;
    }
    line->damage = muster_equipment_is(weapon, MUSTER_IS_CAPITAL) ? _("Capital") : "";
    for (int i = 0; i < MUSTER_SHEET_BRACKETS; i++) {
        double damage = muster_weapon_profile(id)->aero_damage[i];

        line->brackets[i] =
            figure(drafting, damage > 0 ? damage + artemis_bonus(drafting->design, mount) : 0);
    }
}

/* An item that improves one weapon, and is named with it. */
static bool serves_weapon(const MusterDesign *design, int mount)
{
    int linked = design->mounts[mount].linked;

    return linked != MUSTER_NO_MOUNT && design->family != MUSTER_FAMILY_BATTLE_ARMOR &&
           muster_equipment(design->mounts[mount].equipment)->kind == MUSTER_KIND_MISC &&
           muster_equipment(design->mounts[linked].equipment)->kind == MUSTER_KIND_WEAPON;
}

/* A Mek's slots show its fittings, and the figures at the top of a sheet show these others. */
static bool is_listed_fitting(const MusterDesign *design, int mount)
{
    const MusterEquipment *item = muster_equipment(design->mounts[mount].equipment);

    if (item->kind != MUSTER_KIND_MISC || serves_weapon(design, mount) ||
        muster_equipment_is(item, MUSTER_IS_HEAT_SINK) || item->type == MUSTER_ITEM_ARMOR ||
        item->type == MUSTER_ITEM_STRUCTURE || item->type == MUSTER_ITEM_JUMP_JET)
        return false;
    return design->family != MUSTER_FAMILY_MEK || muster_equipment_is(item, MUSTER_IS_CLUB) ||
           item->type == MUSTER_ITEM_CLAW;
}

static bool is_listed_weapon(const MusterDesign *design, int mount)
{
    const MusterEquipment *item = muster_equipment(design->mounts[mount].equipment);

    return item->kind == MUSTER_KIND_WEAPON && item->type != MUSTER_ITEM_BAY &&
           item->type != MUSTER_ITEM_INFANTRY_ATTACK && !muster_equipment_is(item, MUSTER_IS_BOMB_WEAPON) &&
           (design->family != MUSTER_FAMILY_INFANTRY || design->mounts[mount].location == PLATOON_FIELD_GUNS);
}

static const char *describe_place(const Drafting *drafting, const MusterMount *mount)
{
    const char *key = muster_location_key(drafting->design, mount->location);
    const char *second = muster_location_key(drafting->design, mount->second_location);
    /* Translators: marks for a weapon that faces the rear, and for one in a turret */
    const char *mark = mount->flags & MUSTER_MOUNT_REAR ? _(" (R)")
                       : mount->flags & (MUSTER_MOUNT_TURRET | MUSTER_MOUNT_SPONSON | MUSTER_MOUNT_PINTLE)
                           ? _(" (T)")
                           : "";

    return sheet_print(drafting, "%s%s%s%s", key ? key : NOTHING, second ? "/" : "", second ? second : "",
                       mark);
}

static void add_modes(const Drafting *drafting, const MusterEquipment *weapon, guint position)
{
    GArray *lines = drafting->sheet->weapons;
    MusterItemType launcher = weapon->type == MUSTER_ITEM_IATM ? MUSTER_ITEM_ATM : weapon->type;

    for (const Mode *mode = modes; mode < modes + G_N_ELEMENTS(modes); mode++) {
        if (mode->launcher != launcher || drafting->sheet->aerospace)
            continue;
        MusterSheetWeapon *parent = &g_array_index(lines, MusterSheetWeapon, position), line = blank;

        parent->damage = "";
        memcpy(parent->brackets, blank.brackets, sizeof blank.brackets);
        line.name = _(mode->name);
        line.damage = salvo(drafting, weapon->rack, mode->damage);
        line.lost = parent->lost;
        set_ranges(drafting, &line, mode->ranges);
        g_array_append_val(lines, line);
    }
}

/* SEEN holds the position of each line, counted from 1, by what tells it from the others. */
static void add_item(const Drafting *drafting, GHashTable *seen, int index)
{
    const MusterDesign *design = drafting->design;
    const MusterMount *mount = &design->mounts[index];
    const MusterEquipment *item = muster_equipment(mount->equipment);
    GArray *lines = drafting->sheet->weapons;
    MusterSheetWeapon line = blank;

    line.count = 1;
    line.name = muster_equipment_name(mount->equipment);
    if (mount->linked != MUSTER_NO_MOUNT && serves_weapon(design, mount->linked))
        line.name = sheet_print(drafting, "%s + %s", line.name,
                                muster_equipment_name(design->mounts[mount->linked].equipment));
    if (mount->flags & MUSTER_MOUNT_SQUAD_SUPPORT)
        line.name = sheet_print(drafting, _("%s (one to a squad)"), line.name);
    line.location = describe_place(drafting, mount);
    line.lost = !muster_condition_mount_works(drafting->condition, design, index);

    const char *key =
        sheet_print(drafting, "%d %d %s %s", mount->equipment, line.lost, line.location, line.name);
    guint position = GPOINTER_TO_UINT(g_hash_table_lookup(seen, key));
    if (position > 0) {
        g_array_index(lines, MusterSheetWeapon, position - 1).count++;
        return;
    }
    if (item->kind == MUSTER_KIND_WEAPON)
        describe_weapon(drafting, &line, mount);
    else if (sheet_physical_damage(drafting, mount) > 0)
        line.damage = figure(drafting, sheet_physical_damage(drafting, mount));
    g_array_append_val(lines, line);
    g_hash_table_insert(seen, (char *)key, GUINT_TO_POINTER(lines->len));
    add_modes(drafting, item, lines->len - 1);
}

static void add_small_arms(const Drafting *drafting)
{
    const PlatoonConstruction *platoon = &drafting->design->construction->platoon;
    MusterSheetWeapon line = blank;

    line.count = 1;
    line.name = muster_equipment_name(platoon->primary);
    if (platoon->secondary && platoon->secondaries_per_squad > 0)
        line.name = sheet_print(drafting, "%s + %s", line.name, muster_equipment_name(platoon->secondary));
    /* Translators: the damage of each trooper */
    line.damage = sheet_print(drafting, _("%.2f each"), platoon_trooper_damage(platoon));
    describe_reach(drafting, &line, platoon_ranging_weapon(platoon));
    g_array_append_val(drafting->sheet->weapons, line);
}

void sheet_add_weapons(const Drafting *drafting)
{
    const MusterDesign *design = drafting->design;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    if (design->family == MUSTER_FAMILY_INFANTRY)
        add_small_arms(drafting);
    for (int location = MUSTER_NO_LOCATION; location < design->location_count; location++)
        for (int i = 0; i < design->mount_count; i++)
            if (design->mounts[i].location == location && is_listed_weapon(design, i))
                add_item(drafting, seen, i);
    for (int i = 0; i < design->mount_count; i++)
        if (is_listed_fitting(design, i))
            add_item(drafting, seen, i);
}

static void add_bin(const Drafting *drafting, bool pooled, MusterSheetTrack bin)
{
    GArray *bins = drafting->sheet->bins;

    for (guint i = 0; i < bins->len && pooled; i++) {
        MusterSheetTrack *pool = &g_array_index(bins, MusterSheetTrack, i);

        if (g_str_equal(pool->name, bin.name) && g_str_equal(pool->location, bin.location)) {
            pool->left += bin.left;
            pool->full += bin.full;
            return;
        }
    }
    if (bin.full > 0)
        g_array_append_val(bins, bin);
}

void sheet_add_bins(const Drafting *drafting)
{
    const MusterDesign *design = drafting->design;
    const MusterCondition *condition = drafting->condition;

    for (int i = 0; i < design->mount_count; i++) {
        const MusterMount *mount = &design->mounts[i];
        const MusterMountState *state = &condition->mounts[i];
        if (muster_equipment(mount->equipment)->kind != MUSTER_KIND_AMMO)
            continue;
        bool built_in = (mount->flags & MUSTER_MOUNT_BUILT_IN) && mount->linked != MUSTER_NO_MOUNT;
        int holder = built_in ? mount->linked : i;
        int full = state->equipment == mount->equipment || built_in
                       ? mount->shots
                       : muster_bin_full_shots(design, i, state->equipment, drafting->edition);
        const char *key = muster_location_key(design, design->mounts[holder].location);

        /* A Mek's bins are hit one at a time, so each has its own line. */
        add_bin(drafting, built_in || design->family != MUSTER_FAMILY_MEK,
                (MusterSheetTrack){muster_equipment_name(state->equipment), key ? key : "",
                                   muster_condition_mount_works(condition, design, holder) ? state->shots : 0,
                                   MAX(full, state->shots)});
    }
    for (const MusterBombLoad *load = condition->bombs; load < condition->bombs + MUSTER_MAX_BOMB_KINDS;
         load++) {
        int count = load->external + load->internal;

        if (count > 0)
            add_bin(drafting, true,
                    (MusterSheetTrack){muster_equipment_name(load->equipment), "", count, count});
    }
}
