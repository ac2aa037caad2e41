#include "config.h"

#include "salvage.h"

#include <glib/gi18n-lib.h>

const MusterUnit *cli_find_unit(const MusterForce *force, const char *number, GError **error)
{
    guint64 index = 0;
    const MusterUnit *unit = g_ascii_string_to_unsigned(number, 10, 0, G_MAXINT, &index, NULL)
                                 ? muster_force_unit(force, (int)index)
                                 : NULL;
    if (!unit)
        cli_wrong_usage(error, _("there is no unit “%s”; “muster-cli repairs” lists their numbers"), number);
    return unit;
}

MusterReview *cli_review(MusterForce *force, const char *salvage, GError **error)
{
    gboolean all = g_strcmp0(salvage, "all") == 0;
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(int));
    g_auto(GStrv) numbers = g_strsplit(salvage && !all ? salvage : "", ",", -1);
    for (int i = 0; all && i < muster_force_unit_count(force); i++)
        g_array_append_val(chosen, i);
    for (char **number = numbers; *number; number++) {
        const MusterUnit *unit = cli_find_unit(force, g_strstrip(*number), error);
        if (!unit || !muster_unit_check_salvageable(unit, error))
            return NULL;
        g_array_append_val(chosen, unit->index);
    }
    return muster_review_new(force, (int *)chosen->data, (int)chosen->len);
}
