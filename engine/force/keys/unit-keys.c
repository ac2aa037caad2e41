/* The keys that need no design: crew, deployment, camo and the unit's place in the force. */
#include "config.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/force/crew/crew.h"
#include "keys.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static gboolean check_has_crew(const Setting *setting, GError **error)
{
    return setting->unit->shown.crew.seat_count > 0 ||
           error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s has no crew"), setting->unit->name);
}

/* SEAT keeps its value if the key names none. */
static gboolean find_seat(const Setting *setting, int *seat, GError **error)
{
    int count = setting->unit->shown.crew.seat_count;

    if (!check_has_crew(setting, error))
        return FALSE;
    if (!setting->qualifier || (text_to_int(setting->qualifier, seat) && *seat >= 0 && *seat < count))
        return TRUE;
    return error_refuse(error, MUSTER_ERROR_INVALID, _("%s has no seat “%s”: they run from 0 to %d"),
                        setting->unit->name, setting->qualifier, count - 1);
}

static gboolean set_seat_number(const Setting *setting, int seat, int number, GError **error)
{
    return find_seat(setting, &seat, error) &&
           muster_force_set_seat_number(setting->force, &setting->index, 1, seat, setting->field, number,
                                        error);
}

static gboolean set_skill(const Setting *setting, GError **error)
{
    const MusterDesign *design = setting->unit->shown.design;
    int skill = 0;

    if (design && !design->land_air && setting->field / SKILL_COUNT == 1)
        return error_refuse(error, MUSTER_ERROR_INVALID, _("%s is not a land-air Mek"), setting->unit->name);
    return setting_int(setting, 0, MUSTER_MAX_SKILL, &skill, error) &&
           set_seat_number(setting, MUSTER_EVERY_SEAT, skill, error);
}

static gboolean set_wounds(const Setting *setting, GError **error)
{
    int wounds = MUSTER_DEAD;
    return (g_ascii_strcasecmp(setting->value, "dead") == 0 ||
            setting_int(setting, 0, MUSTER_DEAD, &wounds, error)) &&
           set_seat_number(setting, 0, wounds, error);
}

static gboolean set_toughness(const Setting *setting, GError **error)
{
    int toughness = 0;
    return setting_int(setting, -MAX_CREW_BONUS, MAX_CREW_BONUS, &toughness, error) &&
           set_seat_number(setting, 0, toughness, error);
}

static gboolean set_clan(const Setting *setting, GError **error)
{
    int flag = 0;
    return setting_flag(setting, &flag, error) && set_seat_number(setting, MUSTER_EVERY_SEAT, flag, error);
}

static gboolean set_seat_text(const Setting *setting, const char *text, GError **error)
{
    int seat = 0;
    return find_seat(setting, &seat, error) &&
           muster_force_set_seat_text(setting->force, &setting->index, 1, seat, setting->field, text, error);
}

static gboolean set_name(const Setting *setting, GError **error)
{
    return set_seat_text(setting, setting->value, error);
}

static gboolean set_gender(const Setting *setting, GError **error)
{
    static const char *const genders[] = {"MALE", "FEMALE", "OTHER_MALE", "OTHER_FEMALE", "RANDOMIZE", NULL};
    int gender = 0;

    return setting_choice(setting, genders, &gender, error) && set_seat_text(setting, genders[gender], error);
}

/* Returns the category of "Folder/file.png", and points FILE into the value. Caller frees. */
static char *split_picture(const Setting *setting, const char **file)
{
    const char *slash = strrchr(setting->value, '/');

    *file = setting_clears(setting) ? NULL : slash ? slash + 1 : setting->value;
    return slash ? g_strndup(setting->value, (gsize)(slash + 1 - setting->value))
                 : g_strdup(MUSTER_CATEGORY_GENERAL);
}

static gboolean check_names_a_file(const Setting *setting, const char *file, GError **error)
{
    return !file || !text_is_blank(file) ||
           error_refuse(error, MUSTER_ERROR_INVALID, _("%s needs a file’s name after the folder"),
                        setting->key);
}

static gboolean set_portrait(const Setting *setting, GError **error)
{
    const char *file = NULL;
    g_autofree char *category = split_picture(setting, &file);
    int seat = 0;

    return check_names_a_file(setting, file, error) && find_seat(setting, &seat, error) &&
           muster_force_set_portrait(setting->force, &setting->index, 1, seat, category, file, error);
}

/* The unit's innermost lance, or the one around it that the key names. */
static const MusterLance *find_own_lance(const Setting *setting, GError **error)
{
    const MusterLance *lance = setting->unit->shown.lance;

    while (lance && setting->qualifier && !g_str_equal(lance->name, setting->qualifier))
        lance = lance->parent;
    if (!lance && setting->qualifier)
        error_refuse(error, MUSTER_ERROR_NOT_FOUND, _("%s is in no lance named “%s”"), setting->unit->name,
                     setting->qualifier);
    else if (!lance)
        error_refuse(error, MUSTER_ERROR_NOT_FOUND, _("%s is not in a lance"), setting->unit->name);
    return lance;
}

enum {
    CAMO_OF_UNIT,
    CAMO_OF_LANCE
};

static gboolean set_camo(const Setting *setting, GError **error)
{
    MusterCamo camo = setting->field == CAMO_OF_UNIT ? setting->unit->shown.camo : camo_normalised(NULL);
    g_autofree char *category = split_picture(setting, &camo.file);
    const MusterColour *colour = camo.file ? muster_colour_find(setting->value) : NULL;

    camo.category = colour ? MUSTER_CATEGORY_COLOUR : category;
    if (colour)
        camo.file = colour->key;
    if (!check_names_a_file(setting, camo.file, error))
        return FALSE;
    if (setting->field == CAMO_OF_UNIT)
        return muster_force_set_camo(setting->force, &setting->index, 1, &camo, error);
    const MusterLance *lance = find_own_lance(setting, error);
    return lance && muster_force_dress_lance(setting->force, lance->id, &camo, error);
}

enum {
    CAMO_ROTATION,
    CAMO_SCALE
};

static gboolean set_camo_placing(const Setting *setting, GError **error)
{
    MusterCamo camo = setting->unit->shown.camo;

    if (!camo.file)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s has no camo of its own"),
                            setting->unit->name);
    gboolean ok = setting->field == CAMO_SCALE
                      ? setting_int(setting, 1, MAX_CAMO_SCALE, &camo.scale, error)
                      : setting_int(setting, -FULL_TURN, FULL_TURN, &camo.rotation, error);
    return ok && muster_force_set_camo(setting->force, &setting->index, 1, &camo, error);
}

/* A crew may know a weapon that its present unit lacks, so any is taken, but "yes" names none. */
static gboolean choose_option_value(const Setting *setting, const MusterOption *option, const char **value,
                                    GError **error)
{
    g_autofree const char **values = muster_option_list_values(option, setting->unit->shown.design);
    int position = 0;

    if (!option->choices[0] && setting_flag(setting, &position, NULL))
        return error_refuse(error, MUSTER_ERROR_INVALID, _("%s must be the name of a weapon, not “%s”"),
                            setting->key, setting->value);
    if (!setting_choice(setting, values, &position, option->choices[0] ? error : NULL))
        return !option->choices[0];
    *value = values[position];
    return TRUE;
}

static gboolean set_option(const Setting *setting, GError **error)
{
    const MusterCrew *crew = &setting->unit->shown.crew;
    bool is_imaging = setting->field == MUSTER_OPTIONS_IMPLANTS &&
                      muster_option_find(MUSTER_OPTIONS_IMAGING, setting->qualifier);
    MusterOptionList list = is_imaging ? MUSTER_OPTIONS_IMAGING : setting->field;
    const MusterOption *option = muster_option_find(list, setting->qualifier);
    g_autofree char *held = muster_crew_dup_option(crew, list, setting->qualifier);
    const char *value = setting->value;
    int choice = 0;

    if (!check_has_crew(setting, error))
        return FALSE;
    if (!option && !held)
        return error_refuse(error, MUSTER_ERROR_INVALID, _("MegaMek has no option named “%s” of that kind"),
                            setting->qualifier);
    if (setting_clears(setting)) {
        value = NULL;
    } else if (setting_flag(setting, &choice, NULL) && (!choice || !option || !option->choices)) {
        value = choice ? "" : NULL;
    } else if (!option || !option->choices) {
        return setting_flag(setting, &choice, error);
    } else if (!choose_option_value(setting, option, &value, error)) {
        return FALSE;
    }
    return muster_force_set_option(setting->force, &setting->index, 1, list, setting->qualifier, value,
                                   error);
}

static gboolean set_unit_number(const Setting *setting, int number, GError **error)
{
    return muster_force_set_number(setting->force, &setting->index, 1, setting->field, number, error);
}

static gboolean set_flag(const Setting *setting, GError **error)
{
    int flag = 0;
    return setting_flag(setting, &flag, error) && set_unit_number(setting, flag, error);
}

static gboolean set_number(const Setting *setting, GError **error)
{
    int number = 0;

    if (!text_to_int(setting->value, &number))
        return error_refuse(error, MUSTER_ERROR_INVALID, _("%s must be a whole number, not “%s”"),
                            setting->key, setting->value);
    return set_unit_number(setting, number, error);
}

static gboolean set_zone(const Setting *setting, GError **error)
{
    const char *zones[MUSTER_ZONE_LAST - MUSTER_ZONE_OWNERS + 2];
    int position = 0;

    for (guint i = 0; i < G_N_ELEMENTS(zones); i++)
        zones[i] = muster_zone_key(MUSTER_ZONE_OWNERS + (int)i);
    return setting_choice(setting, zones, &position, error) &&
           set_unit_number(setting, MUSTER_ZONE_OWNERS + position, error);
}

static gboolean set_lance(const Setting *setting, GError **error)
{
    MusterForce *force = setting->force;
    const MusterLance *lance = muster_force_find_lance_named(force, setting->value);

    if (setting_clears(setting))
        return muster_force_set_lance(force, &setting->index, 1, MUSTER_NO_LANCE, error);
    if (lance)
        return muster_force_set_lance(force, &setting->index, 1, lance->id, error);
    return muster_force_group(force, &setting->index, 1, setting->value, MUSTER_NO_LANCE, error) !=
           MUSTER_NO_LANCE;
}

static gboolean find_other_unit(const Setting *setting, int *other, GError **error)
{
    return setting_int(setting, 0, muster_force_unit_count(setting->force) - 1, other, error);
}

static gboolean set_link(const Setting *setting, GError **error)
{
    int target = 0;

    if (setting_clears(setting))
        return muster_force_unlink(setting->force, &setting->index, 1, error);
    return find_other_unit(setting, &target, error) &&
           muster_force_link(setting->force, setting->index, target, error);
}

static gboolean set_before(const Setting *setting, GError **error)
{
    int before = MUSTER_NO_UNIT;

    return (setting_clears(setting) || find_other_unit(setting, &before, error)) &&
           muster_force_move(setting->force, &setting->index, 1, before, error);
}

enum {
    MEND_DAMAGE,
    MEND_AMMUNITION
};

static gboolean mend_all(const Setting *setting, GError **error)
{
    int choice = 0;

    if (!setting_choice(setting, (const char *const[]){"all", NULL}, &choice, error) ||
        !unit_check_has_design(setting->unit, error))
        return FALSE;
    if (setting->field == MEND_DAMAGE)
        return muster_force_repair_all(setting->force, &setting->index, 1, error);
    return muster_force_reload_all(setting->force, &setting->index, 1, error);
}

const Key unit_keys[] = {
    {"gunnery[.SEAT]", "0-8", N_("Gunnery; of every seat unless one is given, from 0"), set_skill,
     MUSTER_SEAT_GUNNERY},
    {"piloting[.SEAT]", "0-8", N_("Piloting, driving or anti-Mek skill"), set_skill, MUSTER_SEAT_PILOTING},
    {"gunnery-energy[.SEAT]", "0-8", N_("Gunnery with energy weapons"), set_skill,
     MUSTER_SEAT_GUNNERY_ENERGY},
    {"gunnery-missile[.SEAT]", "0-8", N_("Gunnery with missiles"), set_skill, MUSTER_SEAT_GUNNERY_MISSILE},
    {"gunnery-ballistic[.SEAT]", "0-8", N_("Gunnery with ballistic weapons"), set_skill,
     MUSTER_SEAT_GUNNERY_BALLISTIC},
    {"aero-gunnery", "0-8", N_("A land-air Mek’s gunnery in the air"), set_skill, MUSTER_SEAT_AERO_GUNNERY},
    {"aero-piloting", "0-8", N_("A land-air Mek’s piloting in the air"), set_skill,
     MUSTER_SEAT_AERO_PILOTING},
    {"aero-gunnery-energy", "0-8", N_("Its gunnery in the air with energy weapons"), set_skill,
     MUSTER_SEAT_AERO_GUNNERY_ENERGY},
    {"aero-gunnery-missile", "0-8", N_("Its gunnery in the air with missiles"), set_skill,
     MUSTER_SEAT_AERO_GUNNERY_MISSILE},
    {"aero-gunnery-ballistic", "0-8", N_("Its gunnery in the air with ballistic weapons"), set_skill,
     MUSTER_SEAT_AERO_GUNNERY_BALLISTIC},
    {"artillery[.SEAT]", "0-8", N_("Artillery skill"), set_skill, MUSTER_SEAT_ARTILLERY},
    {"clan[.SEAT]", "yes|no", N_("Whether the crew is of a Clan"), set_clan, MUSTER_SEAT_CLAN},
    {"name[.SEAT]", "TEXT", N_("Name; of the first seat unless one is given"), set_name, MUSTER_SEAT_NAME},
    {"callsign[.SEAT]", "TEXT", N_("Callsign"), set_name, MUSTER_SEAT_CALLSIGN},
    {"gender[.SEAT]", "male|female|...", N_("Gender, as MegaMek lists them"), set_gender, MUSTER_SEAT_GENDER},
    {"portrait[.SEAT]", "FOLDER/FILE|none", N_("Portrait"), set_portrait},
    {"hits[.SEAT]", "0-5|dead", N_("Wounds"), set_wounds, MUSTER_SEAT_WOUNDS},
    {"toughness[.SEAT]", "NUMBER", N_("Toughness"), set_toughness, MUSTER_SEAT_TOUGHNESS},
    {"ability.NAME", "yes|no|CHOICE", N_("A special ability, such as sniper"), set_option,
     MUSTER_OPTIONS_ABILITIES},
    {"implant.NAME", "yes|no", N_("An implant, such as vdni"), set_option, MUSTER_OPTIONS_IMPLANTS},
    {"edge", "POINTS", N_("Edge"), set_number, MUSTER_UNIT_EDGE},
    {"trigger.NAME", "yes|no", N_("When to spend edge, such as edge_when_headhit"), set_option,
     MUSTER_OPTIONS_EDGE},
    {"initiative-bonus", "NUMBER", N_("The crew’s own initiative bonus"), set_number,
     MUSTER_UNIT_INITIATIVE_BONUS},
    {"command-bonus", "NUMBER", N_("The initiative bonus that it gives the force"), set_number,
     MUSTER_UNIT_COMMAND_BONUS},
    {"ejected", "yes|no", N_("Whether the crew has left"), set_flag, MUSTER_UNIT_EJECTED},
    {"commander", "yes|no", N_("Whether it commands the force"), set_flag, MUSTER_UNIT_COMMANDER},
    {"hidden", "yes|no", N_("Whether it starts hidden"), set_flag, MUSTER_UNIT_HIDDEN},
    {"deployment", "ROUND", N_("The round in which it arrives"), set_number, MUSTER_UNIT_DEPLOYMENT_ROUND},
    {"zone", "owner|any|north|...", N_("Where it arrives"), set_zone, MUSTER_UNIT_DEPLOYMENT_ZONE},
    {"camo", "FOLDER/FILE|COLOUR|none", N_("Camo"), set_camo, CAMO_OF_UNIT},
    {"camo-rotation", "DEGREES", N_("The camo’s rotation"), set_camo_placing, CAMO_ROTATION},
    {"camo-scale", "TENTHS", N_("The camo’s scale, where 10 is natural"), set_camo_placing, CAMO_SCALE},
    {"lance", "NAME|none", N_("The lance that it is in, which is made if need be"), set_lance},
    {"lance-camo[.LANCE]", "FOLDER/FILE|COLOUR|none", N_("The camo of all its lance, or of one around that"),
     set_camo, CAMO_OF_LANCE},
    {"link", "UNIT|none", N_("Its C3 master, or a unit of the network to join"), set_link},
    {"before", "UNIT|none", N_("Moves it in front of that unit, or to the end"), set_before},
    {"repair", "all", N_("Mends all damage"), mend_all, MEND_DAMAGE},
    {"reload", "all", N_("Fills every bin that works"), mend_all, MEND_AMMUNITION},
    {NULL},
};
