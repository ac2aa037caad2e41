#include "config.h"

#include "pages/network/actions.h"

#include "session/work.h"

#include <glib/gi18n-lib.h>
#include <muster/network.h>

static int *dup_equipped(MusterSession *session, int *count)
{
    int selected = 0;
    int *units = muster_session_dup_selection(session, &selected);
    *count = 0;
    for (int i = 0; i < selected; i++)
        if (muster_force_unit(muster_session_get_force(session), units[i])->link.kind != MUSTER_NETWORK_NONE)
            units[(*count)++] = units[i];
    return units;
}

/* Its number is the unit to link to. */
static gboolean link_pair(MusterWork *work)
{
    return muster_force_link(work->force, work->units[0], work->number, &work->error);
}

void muster_link_pair(MusterSession *session, int joiner, int target)
{
    muster_session_work(session, &(MusterWork){link_pair, NULL, _("Could Not Link the Units"),
                                               .whole_list = TRUE, .number = target,
                                               .units = g_memdup2(&joiner, sizeof joiner), .count = 1});
}

static gboolean link_units(MusterWork *work)
{
    return muster_force_link_all(work->force, work->units, work->count, &work->error);
}

static void units_linked(MusterWork *work)
{
    muster_session_toast_undo(work->session, ngettext("Linked %d unit", "Linked %d units", work->count),
                              work->count);
}

void muster_link_units(MusterSession *session, int *units, int count)
{
    muster_session_work(session, &(MusterWork){link_units, units_linked, _("Could Not Link the Units"),
                                               .whole_list = TRUE, .units = units, .count = count});
}

void muster_link_selection(MusterSession *session, GtkWidget *window)
{
    int count = 0;
    g_autofree int *units = dup_equipped(session, &count);
    if (count >= 2) {
        muster_link_units(session, g_steal_pointer(&units), count);
        return;
    }
    muster_session_show(session, "network");
    if (muster_session_count_selected(session) > 1)
        muster_session_toast(session, _("A network needs two units with C3 equipment"));
}

static int count_linked(const MusterForce *force)
{
    int count = 0;
    for (int i = 0; i < muster_force_unit_count(force); i++)
        count += muster_force_unit(force, i)->link.members > 0;
    return count;
}

static gboolean unlink_units(MusterWork *work)
{
    int before = count_linked(work->force);
    gboolean done = muster_force_unlink(work->force, work->units, work->count, &work->error);
    work->number = before - count_linked(work->force);
    return done;
}

/* Its number is how many have left a network, as a master's slaves do with it. */
static void units_unlinked(MusterWork *work)
{
    int linked = work->number;
    if (linked > 0)
        muster_session_toast_undo(work->session, ngettext("Unlinked %'d unit", "Unlinked %'d units", linked),
                                  linked);
    else
        muster_session_toast(work->session, _("No selected unit is in a working network"));
}

void muster_unlink_selection(MusterSession *session, GtkWidget *window)
{
    MusterWork work = {unlink_units, units_unlinked, _("Could Not Unlink the Units"), .whole_list = TRUE};
    /* A damaged set is in no network, but the file may still hold its links. */
    work.units = dup_equipped(session, &work.count);
    muster_session_work(session, &work);
}
