#include "salvage.h"

#include "units.h"

MusterReview *cli_review(MusterForce *force, const char *salvage, GError **error)
{
    g_autoptr(GArray) chosen = cli_read_units(force, salvage, error);
    if (!chosen)
        return NULL;
    for (guint i = 0; g_strcmp0(salvage, "all") != 0 && i < chosen->len; i++) {
        if (!muster_unit_check_salvageable(muster_force_unit(force, g_array_index(chosen, int, i)), error))
            return NULL;
    }
    return muster_review_new(force, (int *)chosen->data, (int)chosen->len);
}
