/* What the tests of repairs share. */
#pragma once

#include "../force/fixture.h"
#include "support/command.h"

#include <muster/review.h>

#define REPAIR(list, position) (&g_array_index(list, MusterRepair, position))

/* The sample post-match record. Caller unrefs. */
static inline MusterForce *sample_result(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autofree char *path = test_source_path("data/sample/sample-result.mul");

    return test_force_load(library, path);
}

static inline int amount_of(const GArray *list, MusterRepairKind kind)
{
    int amount = 0;

    for (guint i = 0; i < list->len; i++)
        amount += REPAIR(list, i)->kind == kind ? REPAIR(list, i)->amount : 0;
    return amount;
}
