#include "design-checks.h"

#include <math.h>
#include <muster/alpha-strike.h>
#include <muster/design-reader.h>
#include <muster/score.h>

static void check_slots(const MusterDesign *design)
{
    for (int slot = 0; slot < design->slot_count; slot++) {
        g_assert_cmpint(design->slots[slot].mount, <, design->mount_count);
        g_assert_cmpint(design->slots[slot].second_mount, <, design->mount_count);
    }
}

/* Scores the design as it loses one location after another. */
static void check_scores(const MusterDesign *design)
{
    g_autofree MusterCondition *condition = muster_condition_new(design);
    MusterScore score;

    for (int location = design->location_count - 1; location >= 0; location--) {
        muster_score(design, condition, location % MUSTER_EDITION_COUNT, &score);
        g_assert_true(isfinite(score.exact));
        g_assert_cmpint(score.bv, >=, design->family == MUSTER_FAMILY_MEK ? 1 : 0);
        muster_condition_set_structure(condition, design, location, 0);
    }
}

static void check_card(const MusterDesign *design)
{
    MusterStrikeCard card;

    if (muster_strike_convert(design, &card))
        g_assert_cmpint(card.figures.points, >=, 1);
}

void fuzz_design(const char *file_name, const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterDesign) design = muster_design_read(file_name, (const char *)data, size, &error);

    g_assert_true(g_utf8_validate(design != NULL ? design->chassis : error->message, -1, NULL));
    if (design == NULL)
        return;
    check_slots(design);
    check_card(design);
    if (design->unknown == NULL)
        check_scores(design);
}
