#include "support/engine/mek-text.h"

#include <string.h>

static const char plain_header[] =
    "chassis:Plover\nmodel:PLV-1\nConfig:Biped\ntechbase:Inner Sphere\nera:3060\n"
    "rules level:2\n\nmass:50\nengine:250 Fusion Engine\nstructure:Standard\n"
    "heat sinks:10 Single\nwalk mp:5\njump mp:0\n\narmor:Standard(Inner Sphere)\n"
    "HD armor:8\nCT armor:16\nRT armor:12\nLT armor:12\nRA armor:8\nLA armor:8\n"
    "RL armor:13\nLL armor:13\nCL armor:13\nRTC armor:4\nRTR armor:3\nRTL armor:3\n";

#define ARM "Shoulder\nUpper Arm Actuator\n"
#define LEG "Hip\nUpper Leg Actuator\nLower Leg Actuator\nFoot Actuator\n"

static const char *const systems[MUSTER_MAX_LOCATIONS] = {
    "Head:\nLife Support\nSensors\nCockpit\n-Empty-\nSensors\nLife Support\n",
    "Center Torso:\n" TIMES_3("Fusion Engine") TIMES_2("Gyro") TIMES_2("Gyro") TIMES_3("Fusion Engine"),
    "Right Torso:\n",
    "Left Torso:\n",
    "Right Arm:\n" ARM,
    "Left Arm:\n" ARM,
    "Right Leg:\n" LEG,
    "Left Leg:\n" LEG,
    "Center Leg:\n" LEG,
};

char *test_mek_text(const TestMek *mek)
{
    GString *text = g_string_new(plain_header);

    g_string_append_printf(text, "%s\n", mek->header != NULL ? mek->header : "");
    for (int location = 0; location < MUSTER_MAX_LOCATIONS; location++)
        g_string_append_printf(text, "\n%s%s\n", systems[location],
                               mek->gear[location] != NULL ? mek->gear[location] : "");
    return g_string_free(text, FALSE);
}

MusterDesign *test_mek_read(const TestMek *mek)
{
    g_autofree char *text = test_mek_text(mek);
    g_autoptr(GError) error = NULL;
    MusterDesign *design = muster_design_read("Plover.mtf", text, strlen(text), &error);

    g_assert_no_error(error);
    return design;
}

int test_find_mount(const MusterDesign *design, const char *name)
{
    MusterEquipmentId equipment = muster_equipment_find(name, strlen(name));

    for (int mount = 0; mount < design->mount_count; mount++) {
        if (design->mounts[mount].equipment == equipment)
            return mount;
    }
    g_error("no %s is mounted", name);
}
