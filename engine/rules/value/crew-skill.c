#include "force-value.h"

static bool has_item(const MusterDesign *design, MusterItemType type)
{
    for (int i = 0; i < design->mount_count; i++) {
        if (muster_equipment(design->mounts[i].equipment)->type == type)
            return true;
    }
    return false;
}

static void improve(MusterSkills *skills, int gunnery, int piloting)
{
    skills->gunnery = skills->gunnery > gunnery ? skills->gunnery - gunnery : 0;
    skills->piloting = skills->piloting > piloting ? skills->piloting - piloting : 0;
}

static void apply_implants(MusterSkills *skills, const MusterDesign *design, unsigned implants)
{
    MusterFamily family = design->family;

    if (implants & IMPLANT_PAIN_SHUNT)
        improve(skills, 0, 1);
    if (implants & IMPLANT_COMMUNICATIONS)
        improve(skills, 0, 1);
    if (implants & IMPLANT_BUFFERED_VDNI)
        improve(skills, 1, 0);
    else if (implants & IMPLANT_VDNI)
        improve(skills, 1, 1);
    if ((implants & IMPLANT_MULTI_MODAL) ||
        ((implants & IMPLANT_SENSORY) && family == MUSTER_FAMILY_INFANTRY))
        improve(skills, 1, 0);
    if ((implants & IMPLANT_PROTOTYPE_DNI) && has_item(design, MUSTER_ITEM_NEURAL_INTERFACE))
        improve(skills, 2, 3);
    if (implants & IMPLANT_TRIPLE_CORE) {
        bool aims =
            family == MUSTER_FAMILY_MEK || family == MUSTER_FAMILY_VEHICLE || family == MUSTER_FAMILY_FIGHTER;
        improve(skills, aims, !aims);
    }
    /* It needs an interface in the cockpit, which every ProtoMek has. */
    if ((implants & IMPLANT_ENHANCED_IMAGING) &&
        (family == MUSTER_FAMILY_PROTOMEK || has_item(design, MUSTER_ITEM_EI_INTERFACE)))
        improve(skills, 1, 1);
}

MusterSkills skills_as_rated(const MusterDesign *design, const MusterCondition *condition,
                             MusterSkills ground, MusterSkills aero, unsigned implants)
{
    MusterSkills skills = {ground.gunnery, muster_rated_piloting(design, condition, ground.piloting)};

    if (design->land_air)
        skills = (MusterSkills){(ground.gunnery + aero.gunnery) / 2, (ground.piloting + aero.piloting) / 2};
    apply_implants(&skills, design, implants);
    return skills;
}
