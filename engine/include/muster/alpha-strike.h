/* The Alpha Strike card of a design as built. Plain C. A card holds no pointers. */
#pragma once

#include <muster/design.h>
#include <stddef.h>

MUSTER_BEGIN_DECLS

/* The skill at which a card's points are stated. */
#define MUSTER_STRIKE_REGULAR_SKILL 4
/* Damage of less than half a point, written "0*". */
#define MUSTER_STRIKE_MINIMAL (-1)

typedef enum {
    MUSTER_STRIKE_NO_CARD, /* emplacements, handheld weapons and unscored designs */
    MUSTER_STRIKE_MEK,
    MUSTER_STRIKE_INDUSTRIAL_MEK,
    MUSTER_STRIKE_PROTOMEK,
    MUSTER_STRIKE_VEHICLE,
    MUSTER_STRIKE_SUPPORT_VEHICLE,
    MUSTER_STRIKE_BATTLE_ARMOR,
    MUSTER_STRIKE_INFANTRY,
    MUSTER_STRIKE_FIGHTER,
    MUSTER_STRIKE_CONVENTIONAL_FIGHTER,
    MUSTER_STRIKE_SMALL_CRAFT,
    MUSTER_STRIKE_SPHEROID_DROPSHIP,
    MUSTER_STRIKE_AERODYNE_DROPSHIP,
    MUSTER_STRIKE_JUMPSHIP,
    MUSTER_STRIKE_WARSHIP,
    MUSTER_STRIKE_STATION,
    MUSTER_STRIKE_TYPE_COUNT,
} MusterStrikeType;

typedef enum {
    MUSTER_STRIKE_SHORT,
    MUSTER_STRIKE_MEDIUM,
    MUSTER_STRIKE_LONG,
    MUSTER_STRIKE_EXTREME, /* aerospace units only */
    MUSTER_STRIKE_RANGE_COUNT,
} MusterStrikeRange;

/* Each is a count of points, or MUSTER_STRIKE_MINIMAL. */
typedef struct {
    int32_t at[MUSTER_STRIKE_RANGE_COUNT];
} MusterStrikeDamage;

/* All of a card but its specials and arcs. It is all zeros where there is no card. */
typedef struct {
    int32_t points;
    int32_t armor, structure;
    int32_t threshold;         /* aerospace units */
    MusterStrikeDamage damage; /* zeros where the card has arcs */
    uint8_t type;              /* MusterStrikeType */
    uint8_t size, overheat;
    int8_t tmm; /* ground units */
    bool aerospace, has_arcs;
    bool tracks_heat;
    char move[25]; /* 8"/6"j, 12"t, 5a, 0.2k */
} MusterStrikeFigures;

typedef enum {
    MUSTER_STRIKE_FRONT,
    MUSTER_STRIKE_LEFT,
    MUSTER_STRIKE_RIGHT,
    MUSTER_STRIKE_REAR,
    MUSTER_STRIKE_ARC_COUNT,
} MusterStrikeArcSide;

typedef enum {
    MUSTER_STRIKE_STANDARD_WEAPONS,
    MUSTER_STRIKE_CAPITAL_WEAPONS,
    MUSTER_STRIKE_SUB_CAPITAL_WEAPONS,
    MUSTER_STRIKE_CAPITAL_MISSILES,
    MUSTER_STRIKE_BATTERY_COUNT,
} MusterStrikeBattery;

typedef struct {
    MusterStrikeDamage damage[MUSTER_STRIKE_BATTERY_COUNT];
    char specials[160];
} MusterStrikeArc;

typedef struct {
    MusterStrikeFigures figures;
    char specials[768]; /* sorted, and joined by ", ": "AC2/2/-, IF1, TUR(1/1/1, IF1)" */
    MusterStrikeArc arcs[MUSTER_STRIKE_ARC_COUNT];
} MusterStrikeCard;

/* Fills CARD. False, with CARD all zeros, for a design that has none. */
bool muster_strike_convert(const MusterDesign *design, MusterStrikeCard *card);

/* The one skill that stands for a crew's two. */
int muster_strike_skill(const MusterDesign *design, int gunnery, int piloting);
/* What a card worth POINTS costs at SKILL. 0 for no card. */
int muster_strike_points_at_skill(int points, int skill);

/* The game's abbreviation, "BM" or "CV". Static. */
const char *muster_strike_type_key(MusterStrikeType type);

#define MUSTER_STRIKE_DAMAGE_TEXT_SIZE 12
/* "3", "0" or "0*". Returns TEXT. */
const char *muster_strike_damage_text(int damage, char text[MUSTER_STRIKE_DAMAGE_TEXT_SIZE]);

/* The length of the first special in SPECIALS. *REST is set to the next one, or to the end of the text. */
size_t muster_strike_first_special(const char *specials, const char **rest);

MUSTER_END_DECLS
