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

void sheet_add_weapons(const Drafting *drafting);
void sheet_add_bins(const Drafting *drafting);
void sheet_add_charts(const Drafting *drafting);
