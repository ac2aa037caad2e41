/* Tables of .blk designs, each with one term of its battle value. */
#pragma once

#include "support/engine/blk-text.h"
#include "support/engine/scored-unit.h"

typedef struct {
    const char *blocks;
    MusterTerm term;
    double value;
} TermCase;

static inline void check_terms(const TermCase *cases, gsize count)
{
    for (const TermCase *each = cases; each < cases + count; each++) {
        g_auto(Unit) unit = unit_of(test_blk_read(each->blocks));

        g_test_message("%s", each->blocks);
        assert_near(score(&unit).terms[each->term], each->value);
    }
}
