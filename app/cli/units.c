#include "config.h"

#include "units.h"

#include "cli.h"

#include <glib/gi18n-lib.h>

const MusterUnit *cli_find_unit(const MusterForce *force, const char *number, GError **error)
{
    guint64 index = 0;
    const MusterUnit *unit = g_ascii_string_to_unsigned(number, 10, 0, G_MAXINT, &index, NULL)
                                 ? muster_force_unit(force, (int)index)
                                 : NULL;
    if (!unit)
        cli_wrong_usage(error, _("there is no unit “%s”; “muster-cli force” lists their numbers"), number);
    return unit;
}

GArray *cli_read_units(const MusterForce *force, const char *numbers, GError **error)
{
    bool all = g_strcmp0(numbers, "all") == 0;
    g_auto(GStrv) parts = g_strsplit(numbers && !all ? numbers : "", ",", -1);
    g_autoptr(GArray) units = g_array_new(TRUE, FALSE, sizeof(int));

    for (int unit = 0; all && unit < muster_force_unit_count(force); unit++)
        g_array_append_val(units, unit);
    for (char **part = parts; *part; part++) {
        const MusterUnit *unit = cli_find_unit(force, g_strstrip(*part), error);
        if (!unit)
            return NULL;
        g_array_append_val(units, unit->index);
    }
    return g_steal_pointer(&units);
}
