#include "construction.h"
#include <muster/transporters.h>

static int listed_count(const MusterDesign *design)
{
    return design_section_size(design, SECTION_TRANSPORTERS) / sizeof(MusterTransporter);
}

static bool has_handles(const MusterDesign *design)
{
    return design->omni && (design->family == MUSTER_FAMILY_MEK || family_is_vehicle(design->family));
}

int muster_transporter_count(const MusterDesign *design)
{
    return listed_count(design) + has_handles(design);
}

const MusterTransporter *muster_transporter(const MusterDesign *design, int index)
{
    static const MusterTransporter handles = {.kind = MUSTER_CARRY_HANDLES, .size = 1};
    const MusterTransporter *listed = design_section(design, SECTION_TRANSPORTERS);

    return index < listed_count(design) ? &listed[index] : &handles;
}

double muster_carry_capacity(const MusterDesign *design, MusterCarryKind kind)
{
    double capacity = 0;

    for (int i = 0; i < muster_transporter_count(design); i++) {
        if (muster_transporter(design, i)->kind == kind)
            capacity += muster_transporter(design, i)->size;
    }
    return capacity;
}
