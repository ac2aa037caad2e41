#pragma once

#include <muster/sheet.h>

typedef struct {
    MusterSheet *sheet;
    const MusterDesign *design;
    const MusterCondition *condition;
    MusterEdition edition;
} Drafting;

/* The result belongs to the sheet. */
const char *sheet_print(const Drafting *drafting, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* "+1", "−2" or "0". */
const char *sheet_modifier(const Drafting *drafting, int modifier);

/* Returns the cells of the new row. */
const char **sheet_add_row(MusterSheetChart *chart, const char *label);
/* The damage of a Mek's physical weapon or tool, or 0. */
int sheet_physical_damage(const Drafting *drafting, const MusterMount *mount);

void sheet_add_blows(const Drafting *drafting);
void sheet_add_tables(const Drafting *drafting);
void sheet_add_weapons(const Drafting *drafting);
void sheet_add_bins(const Drafting *drafting);
void sheet_add_charts(const Drafting *drafting);
