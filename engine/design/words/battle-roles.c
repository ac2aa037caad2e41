#include "config.h"

#include "battle-roles.h"

#include <glib/gi18n-lib.h>
#include <muster/design.h>

const char *const battle_role_names[] = {
    NC_("role", "Ambusher"),     NC_("role", "Brawler"),         NC_("role", "Juggernaut"),
    NC_("role", "Missile Boat"), NC_("role", "Scout"),           NC_("role", "Skirmisher"),
    NC_("role", "Sniper"),       NC_("role", "Striker"),         NC_("role", "Attack Fighter"),
    NC_("role", "Dogfighter"),   NC_("role", "Fast Dogfighter"), NC_("role", "Fire Support"),
    NC_("role", "Interceptor"),  NC_("role", "Transport"),       NULL,
};

bool spells_role(const char *text, const char *name)
{
    for (; *text && *name; text++, name++) {
        if (g_ascii_isalpha(*name) ? g_ascii_tolower(*text) != g_ascii_tolower(*name)
                                   : g_ascii_isalpha(*text))
            return false;
    }
    return *text == *name;
}

const char *muster_role_label(const char *role)
{
    for (const char *const *name = battle_role_names; role && *name; name++) {
        if (spells_role(role, *name))
            return g_dpgettext2(GETTEXT_PACKAGE, "role", *name);
    }
    return g_strcmp0(role, "None") == 0 ? C_("role", "None") : role;
}
