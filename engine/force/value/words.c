#include "config.h"

#include <glib/gi18n-lib.h>
#include <muster/force.h>

const char *muster_bonus_key(MusterBonusKind kind)
{
    static const char *const keys[MUSTER_BONUS_COUNT] = {"tag", "network", "stores"};
    return keys[kind];
}

static const char *network_cause(const MusterUnit *unit, gulong count)
{
    if (unit->link.members < 2 || unit->link.kind == MUSTER_NETWORK_NOVA)
        return g_dngettext(GETTEXT_PACKAGE, "Nova CEWS on %d unit", "Nova CEWS on %d units", count);
    if (unit->link.kind == MUSTER_NETWORK_C3I)
        return g_dngettext(GETTEXT_PACKAGE, "C3i network of %d unit", "C3i network of %d units", count);
    if (unit->link.kind == MUSTER_NETWORK_NAVAL)
        return g_dngettext(GETTEXT_PACKAGE, "Naval C3 network of %d unit", "Naval C3 network of %d units",
                           count);
    if (unit->link.boosted)
        return g_dngettext(GETTEXT_PACKAGE, "Boosted C3 network of %d unit", "Boosted C3 network of %d units",
                           count);
    return g_dngettext(GETTEXT_PACKAGE, "C3 network of %d unit", "C3 network of %d units", count);
}

char *muster_force_dup_bonus_cause(const MusterForce *force, const MusterUnit *unit, const MusterBonus *bonus)
{
    gulong count = (gulong)bonus->count;
    const char *format;

    if (bonus->kind == MUSTER_BONUS_NETWORK)
        format = network_cause(unit, count);
    else if (bonus->kind == MUSTER_BONUS_STORES)
        format =
            g_dngettext(GETTEXT_PACKAGE, "%d bomb or external store", "%d bombs or external stores", count);
    else if (muster_force_edition(force) == MUSTER_EDITION_CORE)
        format = g_dngettext(GETTEXT_PACKAGE, "TAG for %d homing weapon in the force",
                             "TAG for %d homing weapons in the force", count);
    else
        format = g_dngettext(GETTEXT_PACKAGE, "TAG for %d load of guided ammunition in the force",
                             "TAG for %d loads of guided ammunition in the force", count);
    return g_strdup_printf(format, bonus->count);
}
