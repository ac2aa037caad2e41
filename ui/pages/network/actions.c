#include "config.h"

#include "pages/network/actions.h"

#include <glib/gi18n-lib.h>
#include <muster/network.h>

static gboolean is_equipped(const MusterLink *link)
{
    return link->kind != MUSTER_NETWORK_NONE;
}

static gboolean is_linked(const MusterLink *link)
{
    return link->members > 0;
}

static int *dup_selected(MusterSession *session, gboolean (*wanted)(const MusterLink *), int *count)
{
    int selected = 0;
    int *units = muster_session_dup_selection(session, &selected);
    *count = 0;
    for (int i = 0; i < selected; i++)
        if (wanted(&muster_force_unit(muster_session_get_force(session), units[i])->link))
            units[(*count)++] = units[i];
    return units;
}

void muster_link_selection(MusterSession *session, GtkWidget *window)
{
    int count = 0;
    g_autofree int *units = dup_selected(session, is_equipped, &count);
    g_autoptr(GError) error = NULL;
    if (count < 2) {
        muster_session_show(session, "network");
        if (muster_session_count_selected(session) > 1)
            muster_session_toast(session, _("A network needs two units with C3 equipment"));
    } else if (muster_force_link_all(muster_session_get_force(session), units, count, &error)) {
        muster_session_toast_undo(session, ngettext("Linked %d unit", "Linked %d units", count), count);
    }
    muster_session_report(session, _("Could Not Link the Units"), error);
}

void muster_unlink_selection(MusterSession *session, GtkWidget *window)
{
    int linked = 0, count = 0;
    g_free(dup_selected(session, is_linked, &linked));
    /* A damaged set is in no network, but the file may still hold its links. */
    g_autofree int *units = dup_selected(session, is_equipped, &count);
    g_autoptr(GError) error = NULL;
    if (!muster_force_unlink(muster_session_get_force(session), units, count, &error))
        muster_session_report(session, _("Could Not Unlink the Units"), error);
    else if (linked > 0)
        muster_session_toast_undo(session, ngettext("Unlinked %'d unit", "Unlinked %'d units", linked),
                                  linked);
    else
        muster_session_toast(session, _("No selected unit is in a working network"));
}
