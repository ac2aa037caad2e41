#include "config.h"

#include "window/about.h"

#include "common/compat.h"

#include <glib/gi18n-lib.h>

void muster_about_show(MusterSession *session, GtkWidget *window)
{
    const char *comments = _(
        "Muster reads designs, sprites and camouflage from your own install of MegaMek. They are the work of "
        "the <a href=\"https://megamek.org\">MegaMek Team</a>, whose program defines the unit list format "
        "and "
        "the figures that Muster follows.\n\n"
        "Muster is an independent project, not endorsed by the MegaMek Team or by the owners of the game.");
    muster_show_about(window, "application-name", "Muster", "application-icon", MUSTER_APP_ID, "version",
                      MUSTER_VERSION, "developer-name", _("With thanks to the MegaMek Team"), "comments",
                      comments, "license-type", GTK_LICENSE_GPL_3_0, "translator-credits",
                      _("translator-credits"), NULL);
}
