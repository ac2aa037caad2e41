/* What a record sheet says of a unit beyond its locations, ready to be set in type. All text is translated,
 * is never NULL, and belongs to the sheet. */
#pragma once

#include <muster/force.h>

MUSTER_BEGIN_DECLS

#define MUSTER_SHEET_BRACKETS 4
#define MUSTER_CHART_MAX_ROWS 30
#define MUSTER_CHART_MAX_COLUMNS 40

typedef struct {
    const char *label, *value;
    const char *built; /* "of 4" where damage has changed the value */
} MusterSheetFigure;

/* Like weapons or fittings in one place, or another way of firing those on the line above. */
typedef struct {
    int count; /* 0 for another way of firing */
    const char *name, *location, *heat, *damage, *to_hit;
    /* The minimum, short, medium and long ranges. Aerospace units: the damage from short to extreme range. */
    const char *brackets[MUSTER_SHEET_BRACKETS];
    bool lost;
} MusterSheetWeapon;

/* Something to cross off: rounds, or hits on a system. */
typedef struct {
    const char *name, *location;
    int left, full;
} MusterSheetTrack;

/* Columns numbered from FIRST. An empty cell has no effect. */
typedef struct {
    const char *title;
    int first, column_count, row_count;
    struct {
        const char *label;
        const char *cells[MUSTER_CHART_MAX_COLUMNS];
    } rows[MUSTER_CHART_MAX_ROWS];
} MusterSheetChart;

typedef struct {
    GArray *figures;       /* MusterSheetFigure: movement and cooling */
    GArray *weapons;       /* MusterSheetWeapon */
    GArray *bins, *tracks; /* MusterSheetTrack */
    GArray *charts;        /* MusterSheetChart: the heat scale, or a platoon's damage and range */
    GArray *tables;        /* MusterSheetChart: where hits land and how many, for a page with room */
    const char *notes;     /* a line each */
    bool aerospace;
    bool has_slots, has_wounds;
    GStringChunk *text; /* private */
} MusterSheet;

/* UNIT must be scored. */
MusterSheet *muster_sheet_new(const MusterUnit *unit, MusterEdition edition);
void muster_sheet_free(MusterSheet *sheet);

/* What a slot holds, or on a ProtoMek what a hit there does. Caller frees. */
char *muster_sheet_dup_slot_name(const MusterUnit *unit, int location, int slot);
/* If not, a critical hit there is rolled again. */
bool muster_slot_is_hittable(const MusterDesign *design, const MusterSlot *slot);

/* What 2D6 must reach to stay awake with 1 to 5 WOUNDS. */
int muster_consciousness_roll(int wounds);
/* One hit of more than this may do critical damage. 0 for a unit that has no such threshold. */
int muster_damage_threshold(const MusterDesign *design, int location);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterSheet, muster_sheet_free)

MUSTER_END_DECLS
