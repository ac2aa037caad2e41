/* The keys that change a condition. Their values are what remains, except for counts of hits. */
#include "config.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/force/condition/markup.h"
#include "keys.h"

#include <glib/gi18n-lib.h>
#include <muster/loadout.h>

static const MusterDesign *design_of(const Setting *setting)
{
    return setting->unit->shown.design;
}

static int find_location(const Setting *setting, const char *key, GError **error)
{
    const MusterDesign *design = design_of(setting);
    int location = muster_location_find(design, key);

    if (location != MUSTER_NO_LOCATION && design->locations[location].present)
        return location;
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int i = 0; i < design->location_count; i++) {
        if (design->locations[i].present)
            text_add_item(keys, muster_location_key(design, i));
    }
    error_refuse(error, MUSTER_ERROR_INVALID, _("%s has no location “%s”: it has %s"), setting->unit->name,
                 key, keys->str);
    return MUSTER_NO_LOCATION;
}

/* Reads "LT.9". NUMBER is from 0, and may be past the last. */
static int find_numbered(const Setting *setting, int *number, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(setting->qualifier, ".", 2);

    if (g_strv_length(parts) != 2 || !text_to_int(parts[1], number) || --*number < 0) {
        error_refuse(error, MUSTER_ERROR_INVALID,
                     _("%s must end in a location and a number from 1, such as LT.3"), setting->key);
        return MUSTER_NO_LOCATION;
    }
    return find_location(setting, parts[0], error);
}

static const MusterSlot *find_slot(const Setting *setting, int location, int index, GError **error)
{
    const MusterDesign *design = design_of(setting);

    if (index < design->locations[location].slot_count &&
        !slot_is_empty(muster_design_slot(design, location, index)))
        return muster_design_slot(design, location, index);
    error_refuse(error, MUSTER_ERROR_INVALID, _("%s: %s has nothing in that slot"), setting->key,
                 setting->unit->name);
    return NULL;
}

/* A one-shot launcher stands for its own round if WITH_LAUNCHERS. */
static int find_bin(const Setting *setting, bool with_launchers, GError **error)
{
    const MusterDesign *design = design_of(setting);
    int number = 0, location = find_numbered(setting, &number, error), bin = MUSTER_NO_MOUNT;

    if (location == MUSTER_NO_LOCATION)
        return MUSTER_NO_MOUNT;
    if (design_has_positional_bins(design)) {
        do
            bin = next_bin_in(design, location, bin);
        while (bin != MUSTER_NO_MOUNT && number-- > 0);
    } else {
        const MusterSlot *slot = find_slot(setting, location, number, error);
        if (!slot)
            return MUSTER_NO_MOUNT;
        if (slot->mount != MUSTER_NO_MOUNT && muster_design_is_bin(design, slot->mount))
            bin = slot->mount;
        else if (slot->mount != MUSTER_NO_MOUNT && with_launchers)
            bin = muster_design_built_in_round(design, slot->mount);
    }
    if (bin == MUSTER_NO_MOUNT)
        error_refuse(error, MUSTER_ERROR_INVALID, _("%s: %s has no ammunition there"), setting->key,
                     setting->unit->name);
    return bin;
}

enum {
    PLATE_FRONT,
    PLATE_REAR,
    PLATE_STRUCTURE
};

static gboolean set_points(const Setting *setting, GError **error)
{
    int location = find_location(setting, setting->qualifier, error), points = 0;

    if (location == MUSTER_NO_LOCATION)
        return FALSE;
    const MusterLocation *built = &design_of(setting)->locations[location];
    MusterLocationState *state = &setting->condition->locations[location];
    const int limits[] = {built->armor, built->rear, built->structure};
    if (setting->field == PLATE_REAR && !built->has_rear)
        return error_refuse(error, MUSTER_ERROR_INVALID, _("%s: that location has no rear armour"),
                            setting->key);
    if (!setting_int(setting, 0, limits[setting->field], &points, error))
        return FALSE;
    if (setting->field == PLATE_STRUCTURE)
        muster_condition_set_structure(setting->condition, design_of(setting), location, points);
    else if (points > 0 && (state->flags & MUSTER_LOCATION_DESTROYED))
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                            _("%s: that location is destroyed, so give it some structure first"),
                            setting->key);
    else
        *(setting->field == PLATE_REAR ? &state->rear : &state->armor) = points;
    return TRUE;
}

static gboolean refuse_as_foreign(const Setting *setting, GError **error)
{
    return error_refuse(error, MUSTER_ERROR_INVALID, _("%s does not apply to %s"), setting->key,
                        setting->unit->name);
}

static gboolean set_location_flag(const Setting *setting, GError **error)
{
    int location = find_location(setting, setting->qualifier, error), on = 0;

    if (location == MUSTER_NO_LOCATION || !setting_flag(setting, &on, error))
        return FALSE;
    if (on && !(muster_location_marks(design_of(setting), location) & (unsigned)setting->field))
        return refuse_as_foreign(setting, error);
    muster_condition_set_mark(setting->condition, design_of(setting), location, setting->field, on);
    return TRUE;
}

static gboolean strip(const Setting *setting, GError **error)
{
    int ammunition = 0;

    if (!setting_choice(setting, (const char *const[]){"armor", "ammunition", NULL}, &ammunition, error))
        return FALSE;
    if (ammunition)
        muster_condition_empty_bins(setting->condition, design_of(setting));
    else
        muster_condition_strip_armor(setting->condition, design_of(setting));
    return TRUE;
}

static gboolean set_slot(const Setting *setting, GError **error)
{
    int index = 0, location = find_numbered(setting, &index, error), hit = 0;

    if (location == MUSTER_NO_LOCATION || !find_slot(setting, location, index, error) ||
        !setting_choice(setting, (const char *const[]){"intact", "destroyed", NULL}, &hit, error))
        return FALSE;
    muster_condition_set_slot_hit(setting->condition, design_of(setting), location, index, hit);
    return TRUE;
}

static gboolean set_modular_armor(const Setting *setting, GError **error)
{
    int index = 0, location = find_numbered(setting, &index, error), points = 0;

    if (location == MUSTER_NO_LOCATION || !find_slot(setting, location, index, error))
        return FALSE;
    int mount = muster_slot_modular_armor(design_of(setting), location, index);
    if (mount == MUSTER_NO_MOUNT)
        return error_refuse(error, MUSTER_ERROR_INVALID, _("%s: %s has no modular armour there"),
                            setting->key, setting->unit->name);
    if (!setting_int(setting, 0, MUSTER_MODULAR_ARMOR_POINTS, &points, error))
        return FALSE;
    setting->condition->mounts[mount].armor_lost = MUSTER_MODULAR_ARMOR_POINTS - points;
    return TRUE;
}

static gboolean set_shots(const Setting *setting, GError **error)
{
    int mount = find_bin(setting, false, error);

    if (mount == MUSTER_NO_MOUNT)
        return FALSE;
    MusterMountState *bin = &setting->condition->mounts[mount];
    int capacity = muster_bin_capacity(design_of(setting), mount, bin->equipment, setting->force->edition);
    return setting_int(setting, 0, capacity, &bin->shots, error);
}

static bool goes_by(MusterEquipmentId id, const char *name)
{
    return ammunition_named(name) == id || g_ascii_strcasecmp(name, muster_equipment_name(id)) == 0;
}

static gboolean set_munition(const Setting *setting, GError **error)
{
    const MusterDesign *design = design_of(setting);
    int mount = find_bin(setting, true, error);

    if (mount == MUSTER_NO_MOUNT)
        return FALSE;
    MusterEquipmentId munitions[MUSTER_MAX_MUNITIONS];
    int count = muster_bin_munitions(design, mount, setting->force->edition, munitions);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        const char *name = muster_munition_name(munitions[i]);
        if (goes_by(munitions[i], setting->value) || g_ascii_strcasecmp(setting->value, name) == 0) {
            muster_condition_set_munition(setting->condition, design, mount, munitions[i],
                                          setting->force->edition);
            return TRUE;
        }
        text_add_item(names, name);
    }
    return error_refuse(error, MUSTER_ERROR_INVALID, _("%s: “%s” does not fit there, but these do: %s"),
                        setting->key, setting->value, names->str);
}

static gboolean set_suits(const Setting *setting, GError **error)
{
    const MusterDesign *design = design_of(setting);
    int suits = 0, alive = 0, wanted = 0;

    for (int i = 1; i < design->location_count; i++) {
        suits += design->locations[i].present;
        alive += design->locations[i].present && setting->condition->locations[i].structure > 0;
    }
    if (!setting_int(setting, 0, suits, &wanted, error))
        return FALSE;
    for (int i = suits; i >= 1 && alive != wanted; i--) {
        bool lives = setting->condition->locations[i].structure > 0;
        if (lives != (alive > wanted))
            continue;
        muster_condition_set_structure(setting->condition, design, i, 0);
        muster_condition_set_mark(setting->condition, design, i, MUSTER_LOCATION_DESTROYED, lives);
        alive += lives ? -1 : 1;
    }
    return TRUE;
}

static gboolean set_troopers(const Setting *setting, GError **error)
{
    const MusterDesign *design = design_of(setting);
    int troopers = 0;

    if (design->family == MUSTER_FAMILY_BATTLE_ARMOR)
        return set_suits(setting, error);
    if (design->family != MUSTER_FAMILY_INFANTRY)
        return refuse_as_foreign(setting, error);
    if (!setting_int(setting, 0, design->locations[0].structure, &troopers, error))
        return FALSE;
    setting->condition->locations[0].flags &= (uint16_t)~MUSTER_LOCATION_DESTROYED;
    muster_condition_set_structure(setting->condition, design, 0, troopers);
    return TRUE;
}

static gboolean set_hit(const Setting *setting, GError **error)
{
    int limit = muster_hit_limit(design_of(setting), setting->field);
    int full = hit_full_figure(design_of(setting), setting->field), number = 0;

    if (limit == 0)
        return refuse_as_foreign(setting, error);
    if (!setting_int(setting, 0, full > 0 ? full : limit, &number, error))
        return FALSE;
    setting->condition->hits[setting->field] = full > 0 ? full - number : number;
    return TRUE;
}

static MusterEquipmentId find_bomb(const Setting *setting, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    MusterEquipmentId bomb;

    for (int i = 0; (bomb = muster_bomb_at(i)) != MUSTER_NO_EQUIPMENT; i++) {
        if (goes_by(bomb, setting->qualifier))
            return bomb;
        text_add_item(names, muster_equipment_internal_name(bomb));
    }
    error_refuse(error, MUSTER_ERROR_INVALID, _("There is no bomb named “%s”. There are: %s"),
                 setting->qualifier, names->str);
    return MUSTER_NO_EQUIPMENT;
}

static gboolean set_bombs(const Setting *setting, GError **error)
{
    MusterEquipmentId bomb = find_bomb(setting, error);
    const MusterDesign *design = design_of(setting);
    int count = 0;

    if (bomb == MUSTER_NO_EQUIPMENT)
        return FALSE;
    int most = MAX(muster_condition_bomb_limit(setting->condition, design, bomb),
                   muster_condition_bombs(setting->condition, bomb));
    if (design->bomb_capacity == 0 && most == 0)
        return error_refuse(error, MUSTER_ERROR_INVALID, _("%s cannot carry bombs"), setting->unit->name);
    if (!setting_int(setting, 0, most, &count, error))
        return FALSE;
    muster_condition_set_bombs(setting->condition, design, bomb, count);
    return TRUE;
}

const Key condition_keys[] = {
    {"armor.LOCATION", "POINTS", N_("Armour left in a location, such as LT"), set_points, PLATE_FRONT},
    {"rear.LOCATION", "POINTS", N_("Rear armour left"), set_points, PLATE_REAR},
    {"structure.LOCATION", "POINTS", N_("Structure left; 0 destroys the location"), set_points,
     PLATE_STRUCTURE},
    {"destroyed.LOCATION", "yes|no", N_("Destroys a location, or rebuilds it whole"), set_location_flag,
     MUSTER_LOCATION_DESTROYED},
    {"blown-off.LOCATION", "yes|no", N_("Whether a limb is gone"), set_location_flag,
     MUSTER_LOCATION_BLOWN_OFF},
    {"breached.LOCATION", "yes|no", N_("Whether it is flooded or open to vacuum"), set_location_flag,
     MUSTER_LOCATION_BREACHED},
    {"stabilizer.LOCATION", "yes|no", N_("Whether a vehicle’s stabiliser is hit"), set_location_flag,
     MUSTER_LOCATION_STABILIZER_HIT},
    {"slot.LOCATION.N", "destroyed|intact", N_("A critical slot, counted from 1"), set_slot},
    {"modular.LOCATION.N", "POINTS", N_("Modular armour left in that slot"), set_modular_armor},
    {"shots.LOCATION.N", "ROUNDS",
     N_("Rounds left in that slot; on a ProtoMek or emplacement, in its Nth bin"), set_shots},
    {"munition.LOCATION.N", "NAME", N_("What that bin or one-shot launcher is loaded with"), set_munition},
    {"strip", "armor|ammunition", N_("Takes away all of it"), strip},
    {"bombs.NAME", "COUNT", N_("Bombs of one kind on the hardpoints, such as HEBomb"), set_bombs},
    {"troopers", "COUNT", N_("Troopers left in a platoon or squad"), set_troopers},
    {"motive", "POINTS", N_("Movement points that a vehicle has lost"), set_hit, MUSTER_HIT_MOTIVE_POINTS},
    {"motive-penalty", "NUMBER", N_("Its driving modifier"), set_hit, MUSTER_HIT_MOTIVE_PENALTY},
    {"turret-lock", "0|1", N_("Whether its turret is locked"), set_hit, MUSTER_HIT_TURRET_LOCK},
    {"front-turret-lock", "0|1", N_("Whether its second turret is locked"), set_hit,
     MUSTER_HIT_SECOND_TURRET_LOCK},
    {"driver-hits", "0|1", N_("Whether its driver is hit"), set_hit, MUSTER_HIT_DRIVER},
    {"commander-hits", "0|1", N_("Whether its commander is hit"), set_hit, MUSTER_HIT_COMMANDER},
    {"sensor-hits", "COUNT", N_("Hits to the sensors of a vehicle or aerospace unit"), set_hit,
     MUSTER_HIT_SENSORS},
    {"engine-hits", "COUNT", N_("Hits to the engine of a vehicle or aerospace unit"), set_hit,
     MUSTER_HIT_ENGINE},
    {"integrity", "POINTS", N_("Structural integrity left"), set_hit, MUSTER_HIT_INTEGRITY},
    {"heat-sinks", "COUNT", N_("Heat sinks left on an aerospace unit"), set_hit, MUSTER_HIT_HEAT_SINKS},
    {"avionics-hits", "COUNT", N_("Hits to avionics"), set_hit, MUSTER_HIT_AVIONICS},
    {"fire-control-hits", "COUNT", N_("Hits to fire control"), set_hit, MUSTER_HIT_FIRE_CONTROL},
    {"cic-hits", "COUNT", N_("Hits to the combat information centre"), set_hit,
     MUSTER_HIT_COMBAT_INFORMATION},
    {"left-thruster-hits", "COUNT", N_("Hits to the left thruster"), set_hit, MUSTER_HIT_LEFT_THRUSTER},
    {"right-thruster-hits", "COUNT", N_("Hits to the right thruster"), set_hit, MUSTER_HIT_RIGHT_THRUSTER},
    {"life-support-hits", "0|1", N_("Whether life support is hit"), set_hit, MUSTER_HIT_LIFE_SUPPORT},
    {"gear-hits", "0|1", N_("Whether the landing gear is hit"), set_hit, MUSTER_HIT_LANDING_GEAR},
    {"collar-hits", "0|1", N_("Whether a DropShip’s docking collar is hit"), set_hit,
     MUSTER_HIT_DOCKING_COLLAR},
    {"boom-hits", "0|1", N_("Whether its K-F boom is hit"), set_hit, MUSTER_HIT_JUMP_BOOM},
    {"jump-drive", "POINTS", N_("Integrity left in the jump drive"), set_hit, MUSTER_HIT_JUMP_DRIVE},
    {"sail", "POINTS", N_("Integrity left in the sail"), set_hit, MUSTER_HIT_SAIL},
    {NULL},
};
