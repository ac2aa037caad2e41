/* MegaMek finds an item's classes by parts of its internal name. Its oddities are kept, so that a search
 * gives the same designs in both programs: "ultraa" is where "Ultra" runs into "AC". */
#include <muster/metrics.h>
#include <string.h>

#define LONGEST_NAME 127
#define BIT(name) (UINT32_C(1) << MUSTER_CLASS_##name)

/* Parts are joined by bars. */
static const struct {
    const char *with, *without;
    uint32_t wider; /* the classes that include this one */
} classes[MUSTER_CLASS_COUNT] = {
    [MUSTER_CLASS_LASER] = {"laser", .wider = BIT(ENERGY)},
    [MUSTER_CLASS_PULSE] = {"pulse"},
    [MUSTER_CLASS_RE_ENGINEERED] = {"engineered"},
    [MUSTER_CLASS_PPC] = {"ppc", .wider = BIT(ENERGY)},
    [MUSTER_CLASS_FLAMER] = {"flamer", .wider = BIT(ENERGY)},
    [MUSTER_CLASS_PLASMA] = {"plasma"},
    [MUSTER_CLASS_AUTOCANNON] = {"autocannon", .wider = BIT(BALLISTIC)},
    [MUSTER_CLASS_RAC] = {"rotary"},
    [MUSTER_CLASS_ULTRA] = {"ultraa"},
    [MUSTER_CLASS_LIGHT_AC] = {"light auto cannon"},
    [MUSTER_CLASS_GAUSS] = {"gauss", .wider = BIT(BALLISTIC)},
    [MUSTER_CLASS_MACHINE_GUN] = {"mg|machine", .wider = BIT(BALLISTIC)},
    [MUSTER_CLASS_TASER] = {"taser"},
    [MUSTER_CLASS_LRM] = {"lrm", .wider = BIT(MISSILE)},
    [MUSTER_CLASS_MRM] = {"mrm", .wider = BIT(MISSILE)},
    [MUSTER_CLASS_SRM] = {"srm", .wider = BIT(MISSILE)},
    [MUSTER_CLASS_PHYSICAL] = {"backhoe|combine|cutter|drill|driver|ram|saw|welder|whip|wrecking"},
    [MUSTER_CLASS_PRACTICAL_PHYSICAL] = {"blade|claw|flail|hatchet|lance|mace|shield|sword|talons",
                                         .wider = BIT(PHYSICAL)},
    [MUSTER_CLASS_AMS] = {"ams|antimiss"},
    [MUSTER_CLASS_PROBE] = {"cews|electronicwarfare|probe|watchdog"},
    [MUSTER_CLASS_ECM] = {"cews|ecm|electronicwarfare|watchdog", "sneak"},
    [MUSTER_CLASS_MOVE_ENHANCE] = {"charger|masc|myomer|tsm", "suit|vest"},
    [MUSTER_CLASS_CHASSIS_MOD] = {"chassis|environmental sealing|external power pickup"},
    [MUSTER_CLASS_INFANTRY_SUIT] = {" kit|, concealed|, standard|chainmail|clothing|parka|suit|vest",
                                    "generic|suite"},
};

static bool has_any(const char *name, const char *parts)
{
    while (parts && *parts) {
        size_t length = strcspn(parts, "|");

        for (const char *at = name; (at = strchr(at, *parts)); at++) {
            if (strncmp(at, parts, length) == 0)
                return true;
        }
        parts += length + (parts[length] == '|');
    }
    return false;
}

uint32_t muster_equipment_classes(MusterEquipmentId id)
{
    const char *internal = muster_equipment_internal_name(id);
    char name[LONGEST_NAME + 1] = {0};
    uint32_t found = 0;

    for (int i = 0; i < LONGEST_NAME && internal[i]; i++)
        name[i] = (char)(internal[i] >= 'A' && internal[i] <= 'Z' ? internal[i] - 'A' + 'a' : internal[i]);
    if (has_any(name, "ammo"))
        return 0;
    for (int i = 0; i < MUSTER_CLASS_COUNT; i++) {
        if (has_any(name, classes[i].with) && !has_any(name, classes[i].without))
            found |= UINT32_C(1) << i | classes[i].wider;
    }
    return found;
}
