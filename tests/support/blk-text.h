/* Plain .blk designs for tests to vary. Blocks are written short: "armor=5|5|5;omni=1". */
#pragma once

#include <muster/design-reader.h>

/* Of two blocks with one tag the first counts, so a change goes before one of these. */
#define PLAIN_NAME "Name=Plain;year=3060;type=IS Level 2;"
/* Cruise 4 and flank 6, with 100 points of armour and 25 of structure. */
#define PLAIN_TANK                                                                                           \
    "UnitType=Tank;" PLAIN_NAME "motion_type=Tracked;tonnage=50;cruiseMP=4;engine_type=0;armor=30|20|20|10|" \
                                "20"
#define PLAIN_SUPPORT_TANK "UnitType=SupportTank;barrating=10;structural_tech_rating=3;" PLAIN_TANK
/* Four medium suits that jump 3, with 8 points of armour each. */
#define PLAIN_SUITS                    \
    "UnitType=BattleArmor;" PLAIN_NAME \
    "motion_type=Jump;cruiseMP=1;jumpingMP=3;chassis=biped;weightclass=2;armor=8;Trooper Count=4"
/* Four squads of seven, on foot. */
#define PLAIN_PLATOON \
    "UnitType=Infantry;" PLAIN_NAME "motion_type=Leg;squad_size=7;squadn=4;Primary=Auto-Rifle"
/* Walk 4 and run 6, with 24 points of armour and 16 of structure. */
#define PLAIN_PROTOMEK                                \
    "UnitType=ProtoMek;type=Clan Level 2;" PLAIN_NAME \
    "motion_type=Biped;tonnage=6;cruiseMP=4;armor=4|10|2|2|6"

/* The blocks in full, with a line for each tag and value. Caller frees. */
char *test_blk_text(const char *blocks);
/* Asserts that it reads. Caller unrefs. */
MusterDesign *test_blk_read(const char *blocks);
