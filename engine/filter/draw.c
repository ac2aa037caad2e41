#include "config.h"

#include <glib/gi18n-lib.h>
#include <muster/dice.h>
#include <muster/draw.h>
#include <muster/error.h>

MusterDraw *muster_draw_new(const GPtrArray *results, guint count, guint32 seed, GError **error)
{
    g_autoptr(GPtrArray) left = g_ptr_array_sized_new(results->len);
    for (guint i = 0; i < results->len; i++) {
        if (!((const MusterEntry *)results->pdata[i])->shadowed)
            g_ptr_array_add(left, results->pdata[i]);
    }
    if (left->len == 0) {
        g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE, _("No design matches."));
        return NULL;
    }

    MusterDraw draw = {g_ptr_array_new(), left->len, seed};
    MusterDice dice = muster_dice(seed, 0);
    while (left->len > 0 && draw.entries->len < count)
        g_ptr_array_add(draw.entries,
                        g_ptr_array_steal_index_fast(left, muster_dice_below(&dice, (int)left->len)));
    return g_memdup2(&draw, sizeof draw);
}

void muster_draw_free(MusterDraw *draw)
{
    g_ptr_array_unref(draw->entries);
    g_free(draw);
}
