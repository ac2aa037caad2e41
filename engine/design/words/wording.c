#include "config.h"

#include <glib/gi18n-lib.h>
#include <muster/wording.h>

char *muster_design_dup_unscored_reason(const char *unknown)
{
    return g_strdup_printf(_("The design uses something that Muster does not know: %s"), unknown);
}

char *muster_cost_line_dup_words(const MusterCostLine *line)
{
    return line->count > 1 ? g_strdup_printf("%d × %s", line->count, line->what) : g_strdup(line->what);
}

char *muster_cost_line_dup_figure(const MusterCostLine *line)
{
    return g_strdup_printf(line->is_factor ? "× %.6g" : "%'.0f", line->value);
}

char *muster_dup_c_bills(int64_t amount)
{
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%'.0f C-bill", "%'.0f C-bills", amount),
                           (double)amount);
}
