#include "config.h"

#include <glib/gi18n-lib.h>
#include <muster/wording.h>

char *muster_design_dup_unscored_reason(const char *unknown)
{
    return g_strdup_printf(_("The design uses something that Muster does not know: %s"), unknown);
}
