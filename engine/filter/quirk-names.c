#include "config.h"

#include "filter-private.h"

#include <glib/gi18n-lib.h>

/* Those whose identifiers do not read as their names. */
static const Word names[] = {
    {"anti_air", N_("Anti-aircraft targeting")},
    {"atmo_flyer", N_("Atmospheric flyer")},
    {"atmo_instability", N_("Atmospheric flight instability")},
    {"bad_rep_clan", N_("Bad reputation (Clan)")},
    {"bad_rep_is", N_("Bad reputation (Inner Sphere)")},
    {"barrel_fists_la", N_("Barrel fist (left)")},
    {"barrel_fists_ra", N_("Barrel fist (right)")},
    {"battle_fists_la", N_("Battlefist (left)")},
    {"battle_fists_ra", N_("Battlefist (right)")},
    {"command_mech", N_("Command Mek")},
    {"compact_mech", N_("Compact Mek")},
    {"difficult_eject", N_("Difficult ejection")},
    {"difficult_maintain", N_("Difficult to maintain")},
    {"easy_maintain", N_("Easy to maintain")},
    {"easy_pilot", N_("Easy to pilot")},
    {"em_inter_whole", N_("EM interference")},
    {"exp_actuator", N_("Exposed actuators")},
    {"ext_twist", N_("Extended torso twist")},
    {"fragile_fuel", N_("Fragile fuel tank")},
    {"good_rep_1", N_("Good reputation (1)")},
    {"good_rep_2", N_("Good reputation (2)")},
    {"hard_pilot", N_("Hard to pilot")},
    {"hyper_actuator", N_("Hyper-extending actuators")},
    {"imp_com", N_("Improved communications")},
    {"imp_life_support", N_("Improved life support")},
    {"imp_sensors", N_("Improved sensors")},
    {"imp_target_long", N_("Improved targeting (long)")},
    {"imp_target_med", N_("Improved targeting (medium)")},
    {"imp_target_short", N_("Improved targeting (short)")},
    {"internal_bomb", N_("Internal bomb bay")},
    {"large_dropper", N_("Large DropShip")},
    {"low_arms", N_("Low-mounted arms")},
    {"low_profile", N_("Narrow or low profile")},
    {"no_arms", N_("No or minimal arms")},
    {"no_eject", N_("No ejection system")},
    {"no_twist", N_("No torso twist")},
    {"non_standard", N_("Non-standard parts")},
    {"poor_target_long", N_("Poor targeting (long)")},
    {"poor_target_med", N_("Poor targeting (medium)")},
    {"poor_target_short", N_("Poor targeting (short)")},
    {"poor_work", N_("Poor workmanship")},
    {"pro_actuator", N_("Protected actuators")},
    {"ubiquitous_clan", N_("Ubiquitous (Clan)")},
    {"ubiquitous_is", N_("Ubiquitous (Inner Sphere)")},
    {"vestigial_hands_la", N_("Vestigial hand (left)")},
    {"vestigial_hands_ra", N_("Vestigial hand (right)")},
    {"vtol_rotor_coaxial", N_("Co-axial rotors")},
    {"vtol_rotor_dual", N_("Dual rotors")},
};

char *quirk_dup_name(const char *identifier)
{
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_str_equal(names[i].value, identifier))
            return g_strdup(_(names[i].label));
    }
    char *name = g_strdelimit(g_strdup(identifier), "_", ' ');
    *name = g_ascii_toupper(*name);
    return name;
}
