/* Plain .blk designs for tests to vary. Blocks are written short: "armor=5|5|5;omni=1". */
#pragma once

#include <muster/design-reader.h>
#include <muster/error.h>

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
/* Thrust 6 and 9, with 100 points of armour, integrity 6 and 10 heat sinks. */
#define PLAIN_AIRFRAME \
    PLAIN_NAME "tonnage=50;SafeThrust=6;heatsinks=10;sink_type=0;fuel=400;armor=40|25|15|20"
#define PLAIN_FIGHTER "UnitType=Aero;" PLAIN_AIRFRAME
#define PLAIN_FIXED_WING "UnitType=FixedWingSupport;barrating=10;structural_tech_rating=3;" PLAIN_AIRFRAME
/* Thrust 3 and 5, with 100 points of armour, integrity 10 and 20 heat sinks. */
#define PLAIN_VESSEL "SafeThrust=3;heatsinks=20;structural_integrity=10;crew=12;motion_type=Spheroid;"
#define PLAIN_SMALL_CRAFT "UnitType=SmallCraft;tonnage=200;" PLAIN_VESSEL PLAIN_AIRFRAME
#define PLAIN_DROPSHIP "UnitType=Dropship;tonnage=2000;" PLAIN_VESSEL PLAIN_AIRFRAME
#define PLAIN_WARSHIP "UnitType=Warship;tonnage=200000;armor=30|20|19|11|12|8;" PLAIN_VESSEL PLAIN_AIRFRAME
#define PLAIN_JUMPSHIP "UnitType=Jumpship;" PLAIN_WARSHIP
#define PLAIN_STATION "UnitType=SpaceStation;" PLAIN_WARSHIP

/* The blocks in full, with a line for each tag and value. Caller frees. */
char *test_blk_text(const char *blocks);
/* Asserts that it reads. Caller unrefs. */
MusterDesign *test_blk_read(const char *blocks);
/* SLOT counts from 1, as in a .mul. */
void test_assert_slot(const MusterDesign *design, int location, int slot, const char *name);
/* TEXT is a whole file, which the message calls plain.blk. */
void test_assert_refused(const char *text, MusterError code, const char *message);
