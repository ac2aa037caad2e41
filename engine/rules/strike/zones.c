/* Which of a card's damage values a mount counts towards. */
#include "conversion.h"

#define FRONT (1U << MUSTER_STRIKE_FRONT)
#define LEFT (1U << MUSTER_STRIKE_LEFT)
#define RIGHT (1U << MUSTER_STRIKE_RIGHT)
#define REAR (1U << MUSTER_STRIKE_REAR)

/* A mount that bears on two arcs is shared between them. */
static unsigned arcs_of(const MusterDesign *design, const MusterMount *mount)
{
    static const uint8_t warship[MUSTER_MAX_LOCATIONS] = {FRONT, FRONT, FRONT, REAR, LEFT,
                                                          RIGHT, 0,     LEFT,  RIGHT};
    static const uint8_t jumpship[MUSTER_MAX_LOCATIONS] = {FRONT, FRONT | LEFT, FRONT | RIGHT,
                                                           REAR,  REAR | LEFT,  REAR | RIGHT};
    static const uint8_t craft[MUSTER_MAX_LOCATIONS] = {FRONT, LEFT, RIGHT, REAR};
    bool faces_aft = mount->flags & MUSTER_MOUNT_REAR;

    if (mount->location == MUSTER_NO_LOCATION)
        return 0;
    if (design->shape == MUSTER_SHAPE_CAPITAL_SHIP)
        return (design->family == MUSTER_FAMILY_WARSHIP ? warship : jumpship)[mount->location];

    unsigned arcs = craft[mount->location];

    if (!(arcs & (LEFT | RIGHT)))
        return arcs;
    if (design->motion == MUSTER_MOTION_SPHEROID)
        return arcs | (faces_aft ? REAR : FRONT);
    return faces_aft ? REAR : arcs;
}

static bool faces_rear(const Conversion *conversion, const MusterMount *mount)
{
    if (strike_is_vehicle(conversion))
        return mount->location == vehicle_rear(conversion->design);
    if (conversion->figures->aerospace && mount->location == AERO_AFT)
        return true;
    return (mount->flags & MUSTER_MOUNT_REAR) && conversion->design->family != MUSTER_FAMILY_PROTOMEK;
}

/* Tripods and QuadVees turn their whole bodies. */
static bool is_in_turret(const Conversion *conversion, const MusterMount *mount)
{
    const MusterDesign *design = conversion->design;
    const int *fitted = conversion->fitted;

    if (strike_is_vehicle(conversion))
        return mount->location >= vehicle_turret(design);
    if (!strike_is_mek(conversion))
        return false;
    if (design->shape == MUSTER_SHAPE_TRIPOD)
        return mount->location < mek_first_leg(design);
    return design->quadvee || ((mount->flags & MUSTER_MOUNT_TURRET) &&
                               fitted[MUSTER_ITEM_QUAD_TURRET] + fitted[MUSTER_ITEM_HEAD_TURRET] +
                                       fitted[MUSTER_ITEM_SHOULDER_TURRET] >
                                   0);
}

double strike_zone_share(const Conversion *conversion, const MusterMount *mount, int zone)
{
    if (conversion->figures->has_arcs) {
        unsigned arcs = arcs_of(conversion->design, mount);

        return (arcs >> zone) & 1 ? 1.0 / __builtin_popcount(arcs) : 0;
    }
    /* Every suit carries the same, so the first stands for all. */
    if (conversion->design->family == MUSTER_FAMILY_BATTLE_ARMOR)
        return zone == ZONE_FORWARD && mount->location <= SUIT_SQUAD + 1 &&
               !(mount->flags & MUSTER_MOUNT_SQUAD_SUPPORT);
    if (zone == ZONE_TURRET)
        return is_in_turret(conversion, mount);
    return zone == (faces_rear(conversion, mount) ? ZONE_REAR : ZONE_FORWARD);
}
