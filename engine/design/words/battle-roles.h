/* The parts that MegaMek gives designs to play in a battle. */
#pragma once

#include <stdbool.h>

typedef enum {
    AMBUSHER = 1 << 0,
    BRAWLER = 1 << 1,
    JUGGERNAUT = 1 << 2,
    MISSILE_BOAT = 1 << 3,
    SCOUT = 1 << 4,
    SKIRMISHER = 1 << 5,
    SNIPER = 1 << 6,
    STRIKER = 1 << 7,
    ATTACK_FIGHTER = 1 << 8,
    DOGFIGHTER = 1 << 9,
    FAST_DOGFIGHTER = 1 << 10,
    FIRE_SUPPORT = 1 << 11,
    INTERCEPTOR = 1 << 12,
    TRANSPORT = 1 << 13,
} BattleRole;

/* In the order of their bits, ending with NULL. */
extern const char *const battle_role_names[];

/* Files spell a role in any case, with spaces, hyphens or underscores. */
bool spells_role(const char *text, const char *name);
