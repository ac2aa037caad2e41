/* What one design brings to a formation. */
#include "config.h"

#include "formation-private.h"

#include "engine/library/index/entry.h"

#include <glib/gi18n-lib.h>

#define FAMILY(name) (1U << MUSTER_FAMILY_##name)
#define VEHICLE_FAMILIES (FAMILY(VEHICLE) | FAMILY(SUPPORT_VEHICLE))
#define MEK_FAMILIES (FAMILY(MEK) | FAMILY(PROTOMEK))
#define TROOP_FAMILIES (FAMILY(BATTLE_ARMOR) | FAMILY(INFANTRY))
#define FIGHTER_FAMILIES (FAMILY(FIGHTER) | FAMILY(CONVENTIONAL_FIGHTER) | FAMILY(FIXED_WING_SUPPORT))

static bool is_of_type(const MusterEntry *entry, TypeSet set)
{
    static const guint families[] = {
        [GROUND] = MEK_FAMILIES | VEHICLE_FAMILIES | TROOP_FAMILIES,
        [LINE] = MEK_FAMILIES | VEHICLE_FAMILIES | FAMILY(BATTLE_ARMOR),
        [MEKS] = MEK_FAMILIES,
        [VEHICLES] = VEHICLE_FAMILIES,
        [TROOPS] = TROOP_FAMILIES,
        [FIGHTERS] = FIGHTER_FAMILIES,
        [AIRCRAFT] = FIGHTER_FAMILIES | FAMILY(SMALL_CRAFT) | FAMILY(DROPSHIP),
    };
    guint family = 1U << entry->family;

    if (set == LINE && (family & VEHICLE_FAMILIES) && entry->motion == MUSTER_MOTION_VTOL)
        return false;
    return families[set] & family;
}

static bool has_role(const MusterEntry *entry, guint roles)
{
    for (guint i = 0; battle_role_names[i]; i++) {
        if ((roles >> i & 1) && spells_role(entry->role, battle_role_names[i]))
            return true;
    }
    return (roles & ATTACK_FIGHTER) && spells_role(entry->role, "Attack");
}

static bool is_slow_firing_autocannon(MusterItemType type)
{
    return type == MUSTER_ITEM_AUTOCANNON || type == MUSTER_ITEM_LIGHT_AC || type == MUSTER_ITEM_PROTO_AC ||
           type == MUSTER_ITEM_HYPER_VELOCITY_AC || type == MUSTER_ITEM_LBX_AC;
}

static bool is_autocannon(MusterItemType type)
{
    return is_slow_firing_autocannon(type) || type == MUSTER_ITEM_ULTRA_AC || type == MUSTER_ITEM_ROTARY_AC;
}

static bool is_lrm_or_srm(MusterItemType type)
{
    return type == MUSTER_ITEM_LRM || type == MUSTER_ITEM_ENHANCED_LRM || type == MUSTER_ITEM_EXTENDED_LRM ||
           type == MUSTER_ITEM_STREAK_LRM || type == MUSTER_ITEM_SRM || type == MUSTER_ITEM_ADVANCED_SRM ||
           type == MUSTER_ITEM_STREAK_SRM;
}

static bool is_gear(const MusterEquipment *item, Gear gear)
{
    switch (gear) {
    case AUTOCANNON:
        return is_autocannon(item->type);
    case AUTOCANNON_OR_MISSILES:
        return is_autocannon(item->type) || is_lrm_or_srm(item->type);
    case ANTI_AIR:
        return is_slow_firing_autocannon(item->type) || item->type == MUSTER_ITEM_ARTILLERY;
    case ARTILLERY:
        return item->type == MUSTER_ITEM_ARTILLERY;
    case INDIRECT_FIRE:
        return item->kind == MUSTER_KIND_WEAPON && muster_equipment_is(item, MUSTER_IS_INDIRECT_FIRE);
    case ELECTRONICS:
        return muster_equipment_is(item, MUSTER_IS_TAG) || muster_equipment_is(item, MUSTER_IS_PROBE) ||
               muster_equipment_is(item, MUSTER_IS_ECM);
    }
    return false;
}

static bool carries(const MusterEntry *entry, Gear gear)
{
    for (int i = 0; i < entry->stock_count; i++) {
        if (is_gear(muster_equipment(entry->stock[i].equipment), gear))
            return true;
    }
    return gear == ANTI_AIR && strstr(entry->quirks, "anti_air");
}

static MusterDamage damage_at(const MusterEntry *entry, int range)
{
    return muster_damage_at_range(entry->stock, entry->stock_count, range);
}

static bool passes(const MusterEntry *entry, Test test)
{
    switch (test.kind) {
    case TEST_NOTHING:
        return true;
    case TEST_TYPE:
        return is_of_type(entry, test.value);
    case TEST_WEIGHT:
        return (int)entry->weight_class >= test.value && (int)entry->weight_class <= test.second;
    case TEST_ARMOR:
        return entry->armor >= test.value;
    case TEST_WALK:
        return entry->movement.walk >= test.value;
    case TEST_WALK_OR_JUMP:
        return entry->movement.walk >= test.value || entry->movement.jump >= test.second;
    case TEST_DAMAGE:
        return damage_at(entry, test.second).total >= test.value;
    case TEST_ONE_WEAPON:
        return damage_at(entry, test.second).best >= test.value;
    case TEST_DAMAGE_AT_MOST:
        return damage_at(entry, test.second).total <= test.value;
    case TEST_WALK_AT_MOST:
        return entry->movement.walk <= test.value;
    case TEST_JUMPS_OR_TROOPS:
        return entry->movement.jump > 0 || is_of_type(entry, TROOPS);
    case TEST_ROLE:
        return has_role(entry, test.value);
    case TEST_GEAR:
        return carries(entry, test.value);
    }
    return false;
}

/* FNV-1a. GLib's hash has too few bits to stand for a name. */
static guint64 hash_on(guint64 hash, const char *text)
{
    do
        hash = (hash ^ (guchar)*text) * G_GUINT64_CONSTANT(0x100000001b3);
    while (*text++);
    return hash;
}

static guint64 match_of(const MusterEntry *entry, Likeness likeness)
{
    guint64 chassis = hash_on(G_GUINT64_CONSTANT(0xcbf29ce484222325), entry->chassis);

    return likeness == SAME_CHASSIS || (likeness == SAME_MODEL && entry->omni)
               ? chassis
               : hash_on(chassis, entry->model);
}

MusterMember muster_formation_member(const MusterFormation *formation, const MusterEntry *entry)
{
    MusterMember member = {0};

    if (!entry || entry->unknown)
        return member;
    member.eligible = true;
    for (int i = 0; i < formation->info.requirement_count; i++) {
        const Rule *rule = &formation->rules[i];
        bool passed = passes(entry, rule->test);
        if (rule_wants_matches(rule)) {
            member.groupable = is_of_type(entry, rule->among);
            member.match = match_of(entry, rule->likeness);
            passed &= member.groupable;
        }
        member.meets |= (guint)passed << i;
        member.eligible &= passed || rule->quota != QUOTA_EVERY;
    }
    member.allowed = member.meets & 1;
    member.ideal =
        member.allowed && formation->info.ideal_role && spells_role(entry->role, formation->info.ideal_role);
    return member;
}

MusterEntry *formation_entry_new(const MusterDesign *design)
{
    if (!design)
        return NULL;
    EntryRecord *record = entry_new(design, 0, NULL, FALSE);
    entry_unpack(record);
    return &record->entry;
}

MusterMember muster_formation_member_of_design(const MusterFormation *formation, const MusterDesign *design)
{
    g_autofree MusterEntry *entry = formation_entry_new(design);

    return muster_formation_member(formation, entry);
}
