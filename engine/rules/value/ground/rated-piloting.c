#include "ground.h"

#define NEUTRAL_PILOTING 5
#define UNEQUIPPED_ANTI_MEK_SKILL 8

int muster_rated_piloting(const MusterDesign *design, const MusterCondition *condition, int piloting)
{
    switch (design->family) {
    case MUSTER_FAMILY_PROTOMEK:
        return NEUTRAL_PILOTING;
    case MUSTER_FAMILY_BATTLE_ARMOR:
        return suit_can_attack_meks(design, condition) ? piloting : NEUTRAL_PILOTING;
    case MUSTER_FAMILY_INFANTRY:
        if (!platoon_can_attack_meks(design, condition))
            return NEUTRAL_PILOTING;
        return design->construction->platoon.anti_mek_gear ? piloting : UNEQUIPPED_ANTI_MEK_SKILL;
    default:
        return piloting;
    }
}

bool muster_piloting_is_fixed(const MusterDesign *design, const MusterCondition *condition)
{
    return muster_rated_piloting(design, condition, 0) == muster_rated_piloting(design, condition, 1);
}
