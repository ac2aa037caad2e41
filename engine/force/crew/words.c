/* The abilities, implants and zones that MegaMek knows. */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <muster/crew.h>

static const char *const weapons[] = {NULL};
static const char *const ranges[] = {NC_("ability", "Medium"), NC_("ability", "Long"),
                                     NC_("ability", "Extreme"), NULL};
static const char *const unit_kinds[] = {"Mek", "Aero", NC_("ability", "Vee"), "BA", NULL};
static const char *const weapon_classes[] = {NC_("ability", "Energy"), NC_("ability", "Ballistic"),
                                             NC_("ability", "Missile"), NULL};
static const char *const weathers[] = {NC_("ability", "Fog"),  NC_("ability", "Light"),
                                       NC_("ability", "Rain"), NC_("ability", "Snow"),
                                       NC_("ability", "Wind"), NULL};

static const MusterOption abilities[] = {
    {"animal_mimic", N_("Animal Mimicry")},
    {"aptitude_gunnery", N_("Natural Aptitude, Gunnery")},
    {"aptitude_piloting", N_("Natural Aptitude, Piloting")},
    {"blood_stalker", N_("Blood Stalker")},
    {"cluster_hitter", N_("Cluster Hitter")},
    {"cluster_master", N_("Cluster Master")},
    {"cross_country", N_("Cross-Country")},
    {"dodge_maneuver", N_("Dodge")},
    {"eagle_eyes", N_("Eagle Eyes")},
    {"env_specialist", N_("Environmental Specialist"), weathers},
    {"foot_cav", N_("Foot Cavalry")},
    {"forward_observer", N_("Forward Observer")},
    {"golden_goose", N_("Golden Goose")},
    {"specialist", N_("Gunnery Specialist"), weapon_classes},
    {"hopping_jack", N_("Hopping Jack")},
    {"hot_dog", N_("Hot Dog")},
    {"human_tro", N_("Human TRO"), unit_kinds},
    {"iron_man", N_("Iron Man")},
    {"jumping_jack", N_("Jumping Jack")},
    {"maneuvering_ace", N_("Manoeuvring Ace")},
    {"melee_master", N_("Melee Master")},
    {"melee_specialist", N_("Melee Specialist")},
    {"multi_tasker", N_("Multi-Tasker")},
    {"oblique_artillery", N_("Oblique Artilleryman")},
    {"oblique_attacker", N_("Oblique Attacker")},
    {"pain_resistance", N_("Pain Resistance")},
    {"range_master", N_("Range Master"), ranges},
    {"sandblaster", N_("Sandblaster"), weapons},
    {"shaky_stick", N_("Shaky Stick")},
    {"sniper", N_("Sniper")},
    {"tactical_genius", N_("Tactical Genius")},
    {"tm_forest_ranger", N_("Terrain Master: Forest Ranger")},
    {"tm_frogman", N_("Terrain Master: Frogman")},
    {"tm_mountaineer", N_("Terrain Master: Mountaineer")},
    {"tm_nightwalker", N_("Terrain Master: Nightwalker")},
    {"tm_swamp_beast", N_("Terrain Master: Swamp Beast")},
    {"urban_guerrilla", N_("Urban Guerrilla")},
    {"weapon_specialist", N_("Weapon Specialist"), weapons},
    {"zweihander", N_("Zweihander")},
    {"allweather", N_("All-Weather (Unofficial)")},
    {"blind_fighter", N_("Blind Fighter (Unofficial)")},
    {"clan_pilot_training", N_("Clan Pilot Training (Unofficial)")},
    {"gunnery_ballistic", N_("Gunnery, Ballistic (Unofficial)")},
    {"gunnery_laser", N_("Gunnery, Energy (Unofficial)")},
    {"gunnery_missile", N_("Gunnery, Missile (Unofficial)")},
    {"sensor_geek", N_("Sensor Geek (Unofficial)")},
    {"small_pilot", N_("Small Pilot (Unofficial)")},
    {"some_like_it_hot", N_("Some Like It Hot (Unofficial)")},
    {"weathered", N_("Weathered (Unofficial)")},
    {NULL},
};

static const MusterOption edge_triggers[] = {
    {"edge_when_headhit", N_("Head Hit")},
    {"edge_when_tac", N_("Through-Armour Critical Hit")},
    {"edge_when_ko", N_("Knocked Out")},
    {"edge_when_explosion", N_("Ammunition Explosion")},
    {"edge_when_masc_fails", N_("MASC Failure")},
    {"edge_when_aero_alt_loss", N_("Aerospace: Loss of Altitude")},
    {"edge_when_aero_explosion", N_("Aerospace: Explosion")},
    {"edge_when_aero_ko", N_("Aerospace: Knocked Out")},
    {"edge_when_aero_lucky_crit", N_("Aerospace: Lucky Critical Hit")},
    {"edge_when_aero_nuke_crit", N_("Aerospace: Nuclear Critical Hit")},
    {"edge_when_aero_unit_cargo_lost", N_("Aerospace: Loss of Carried Units")},
    {NULL},
};

static const MusterOption implants[] = {
    {"artificial_pain_shunt", N_("Pain Shunt")},
    {"comm_implant", N_("Communications Implant")},
    {"boost_comm_implant", N_("Boosted Communications Implant")},
    {"vdni", N_("Vehicular Direct Neural Interface")},
    {"bvdni", N_("Buffered Direct Neural Interface")},
    {"proto_dni", N_("Prototype Direct Neural Interface")},
    {"triple_core_processor", N_("Triple-Core Processor")},
    {"cyber_imp_audio", N_("Sensory Implant, Audio")},
    {"cyber_imp_visual", N_("Sensory Implant, Visual")},
    {"cyber_imp_laser", N_("Sensory Implant, Laser Sight")},
    {"cyber_imp_tele", N_("Sensory Implant, Telescopic")},
    {"mm_implants", N_("Multi-Modal Sensory Implants")},
    {"enh_mm_implants", N_("Enhanced Multi-Modal Sensory Implants")},
    {"dermal_armor", N_("Dermal Armour")},
    {"dermal_camo_armor", N_("Dermal Camouflage")},
    {"tsm_implant", N_("Triple-Strength Myomer Implant")},
    {"filtration_implants", N_("Filtration Implants")},
    {"gas_effuser_pheromone", N_("Pheromone Effuser")},
    {"gas_effuser_toxin", N_("Toxin Effuser")},
    {"suicide_implants", N_("Explosive Implants")},
    {"pl_enhanced", N_("Enhanced Prosthetic Limbs")},
    {"pl_ienhanced", N_("Improved Enhanced Prosthetic Limbs")},
    {"pl_extra_limbs", N_("Extra Prosthetic Limbs")},
    {"pl_tail", N_("Prosthetic Tail")},
    {"pl_masc", N_("Prosthetic Leg MASC")},
    {"pl_glider", N_("Prosthetic Glider Wings")},
    {"pl_flight", N_("Prosthetic Powered Wings")},
    {NULL},
};

static const MusterOption imaging[] = {
    {"ei_implant", N_("Enhanced Imaging")},
    {NULL},
};

const MusterOption *muster_options(MusterOptionList list)
{
    static const MusterOption *const lists[MUSTER_OPTIONS_COUNT] = {abilities, edge_triggers, implants,
                                                                    imaging};
    return lists[list];
}

const MusterOption *muster_option_find(MusterOptionList list, const char *name)
{
    for (const MusterOption *option = muster_options(list); option->name; option++) {
        if (g_str_equal(option->name, name))
            return option;
    }
    return NULL;
}

const char *muster_option_label(const MusterOption *option)
{
    return _(option->label);
}

const char *muster_option_value_label(const char *value)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "ability", value);
}

const char *muster_piloting_label(const MusterDesign *design)
{
    switch (design ? design->family : MUSTER_FAMILY_MEK) {
    case MUSTER_FAMILY_VEHICLE:
    case MUSTER_FAMILY_SUPPORT_VEHICLE:
        return _("Driving");
    case MUSTER_FAMILY_BATTLE_ARMOR:
    case MUSTER_FAMILY_INFANTRY:
        return _("Anti-Mek");
    default:
        return _("Piloting");
    }
}

static const struct {
    const char *key, *label;
} zones[MUSTER_ZONE_LAST - MUSTER_ZONE_OWNERS + 1] = {
    {"owner", N_("Same as the Player")},
    {"any", N_("Anywhere")},
    {"north-west", N_("North-West")},
    {"north", N_("North")},
    {"north-east", N_("North-East")},
    {"east", N_("East")},
    {"south-east", N_("South-East")},
    {"south", N_("South")},
    {"south-west", N_("South-West")},
    {"west", N_("West")},
    {"edge", N_("Any Edge")},
    {"centre", N_("Centre")},
};

const char *muster_zone_key(int zone)
{
    return zone >= MUSTER_ZONE_OWNERS && zone <= MUSTER_ZONE_LAST ? zones[zone - MUSTER_ZONE_OWNERS].key
                                                                  : NULL;
}

const char *muster_zone_label(int zone)
{
    return muster_zone_key(zone) ? _(zones[zone - MUSTER_ZONE_OWNERS].label) : NULL;
}
