/* The names of each shape's locations, in the order that a .mul numbers them. */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <muster/design.h>

typedef struct {
    char key[5];
    char label[19];
} LocationName;

static const LocationName names[MUSTER_SHAPE_COUNT][MUSTER_MAX_LOCATIONS] = {
    [MUSTER_SHAPE_BIPED] = {{"HD", N_("Head")},
                            {"CT", N_("Centre Torso")},
                            {"RT", N_("Right Torso")},
                            {"LT", N_("Left Torso")},
                            {"RA", N_("Right Arm")},
                            {"LA", N_("Left Arm")},
                            {"RL", N_("Right Leg")},
                            {"LL", N_("Left Leg")}},
    [MUSTER_SHAPE_TRIPOD] = {{"HD", N_("Head")},
                             {"CT", N_("Centre Torso")},
                             {"RT", N_("Right Torso")},
                             {"LT", N_("Left Torso")},
                             {"RA", N_("Right Arm")},
                             {"LA", N_("Left Arm")},
                             {"RL", N_("Right Leg")},
                             {"LL", N_("Left Leg")},
                             {"CL", N_("Centre Leg")}},
    [MUSTER_SHAPE_QUAD] = {{"HD", N_("Head")},
                           {"CT", N_("Centre Torso")},
                           {"RT", N_("Right Torso")},
                           {"LT", N_("Left Torso")},
                           {"FRL", N_("Front Right Leg")},
                           {"FLL", N_("Front Left Leg")},
                           {"RRL", N_("Rear Right Leg")},
                           {"RLL", N_("Rear Left Leg")}},
    [MUSTER_SHAPE_TANK] = {{"BD", N_("Body")},
                           {"FR", N_("Front")},
                           {"RS", N_("Right Side")},
                           {"LS", N_("Left Side")},
                           {"RR", N_("Rear")},
                           {"TU", N_("Turret")},
                           {"FT", N_("Front Turret")}},
    [MUSTER_SHAPE_SUPERHEAVY_TANK] = {{"BD", N_("Body")},
                                      {"FR", N_("Front")},
                                      {"FRRS", N_("Front Right")},
                                      {"FRLS", N_("Front Left")},
                                      {"RRRS", N_("Rear Right")},
                                      {"RRLS", N_("Rear Left")},
                                      {"RR", N_("Rear")},
                                      {"TU", N_("Turret")},
                                      {"FT", N_("Front Turret")}},
    [MUSTER_SHAPE_VTOL] = {{"BD", N_("Body")},
                           {"FR", N_("Front")},
                           {"RS", N_("Right Side")},
                           {"LS", N_("Left Side")},
                           {"RR", N_("Rear")},
                           {"RO", N_("Rotor")},
                           {"TU", N_("Turret")}},
    [MUSTER_SHAPE_BATTLE_ARMOR] = {{"SQ", N_("Squad")},
                                   {"T1", N_("Trooper 1")},
                                   {"T2", N_("Trooper 2")},
                                   {"T3", N_("Trooper 3")},
                                   {"T4", N_("Trooper 4")},
                                   {"T5", N_("Trooper 5")},
                                   {"T6", N_("Trooper 6")}},
    [MUSTER_SHAPE_INFANTRY] = {{"TPRS", N_("Troopers")}, {"FGUN", N_("Field Guns")}},
    [MUSTER_SHAPE_PROTOMEK] = {{"BD", N_("Body")},
                               {"HD", N_("Head")},
                               {"T", N_("Torso")},
                               {"RA", N_("Right Arm")},
                               {"LA", N_("Left Arm")},
                               {"L", N_("Legs")},
                               {"MG", N_("Main Gun")}},
    [MUSTER_SHAPE_FIGHTER] = {{"NOS", N_("Nose")},
                              {"LWG", N_("Left Wing")},
                              {"RWG", N_("Right Wing")},
                              {"AFT", N_("Aft")},
                              {"WNG", N_("Wings")},
                              {"FSLG", N_("Fuselage")}},
    [MUSTER_SHAPE_SMALL_CRAFT] = {{"NOS", N_("Nose")},
                                  {"LS", N_("Left Side")},
                                  {"RS", N_("Right Side")},
                                  {"AFT", N_("Aft")},
                                  {"HULL", N_("Hull")}},
    [MUSTER_SHAPE_CAPITAL_SHIP] = {{"NOS", N_("Nose")},
                                   {"FLS", N_("Fore Left")},
                                   {"FRS", N_("Fore Right")},
                                   {"AFT", N_("Aft")},
                                   {"ALS", N_("Aft Left")},
                                   {"ARS", N_("Aft Right")},
                                   {"HULL", N_("Hull")},
                                   {"LBS", N_("Left Broadside")},
                                   {"RBS", N_("Right Broadside")}},
    [MUSTER_SHAPE_EMPLACEMENT] = {{"GUN", N_("Guns")}},
};

const char *muster_location_key(const MusterDesign *design, int location)
{
    if (location < 0 || location >= MUSTER_MAX_LOCATIONS || names[design->shape][location].key[0] == '\0')
        return NULL;
    return names[design->shape][location].key;
}

const char *muster_location_label(const MusterDesign *design, int location)
{
    return muster_location_key(design, location) != NULL ? _(names[design->shape][location].label) : NULL;
}

int muster_location_find(const MusterDesign *design, const char *key)
{
    for (int location = 0; location < design->location_count; location++) {
        const char *known = muster_location_key(design, location);

        if (known != NULL && g_ascii_strcasecmp(known, key) == 0)
            return location;
    }
    return MUSTER_NO_LOCATION;
}

int muster_location_find_name(const MusterDesign *design, const char *name)
{
    g_autoptr(GString) spelt = g_string_new(name);

    g_string_replace(spelt, "Center", "Centre", 1);
    for (int location = 0; location < design->location_count; location++) {
        if (*name && g_ascii_strcasecmp(names[design->shape][location].label, spelt->str) == 0)
            return location;
    }
    return MUSTER_NO_LOCATION;
}
