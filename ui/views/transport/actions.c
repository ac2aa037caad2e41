#include "config.h"

#include "views/transport/actions.h"

#include "session/work.h"
#include "views/transport/view.h"

#include <glib/gi18n-lib.h>
#include <muster/transport.h>

gboolean muster_selection_seeks_ride(MusterSession *session, int carrier)
{
    const MusterForce *force = muster_session_get_force(session);
    int count = 0;
    g_autofree int *units = muster_session_dup_selection(session, &count);
    gboolean seeks = count > 0;
    for (int i = 0; seeks && i < count; i++)
        seeks = muster_force_might_ride(force, carrier, units[i]);
    return seeks;
}

/* Its number is the carrier, and its data says whether they were all aboard already. */
static gboolean load_units(MusterWork *work)
{
    const MusterDocument *document = muster_force_document(work->force);
    guint64 revision = muster_document_revision(document);
    gboolean loaded = muster_force_load(work->force, work->units, work->count, work->number, &work->error);
    *(gboolean *)work->data = revision == muster_document_revision(document);
    return loaded;
}

static void units_loaded(MusterWork *work)
{
    const char *name = muster_force_unit(work->force, work->number)->name;
    if (*(gboolean *)work->data)
        muster_session_toast(work->session, _("Already aboard %s"), name);
    else
        muster_session_toast_undo(
            work->session, ngettext("Loaded %'d unit into %s", "Loaded %'d units into %s", work->count),
            work->count, name);
}

void muster_load_units(MusterSession *session, const int *units, int count, int carrier)
{
    muster_session_work(session,
                        &(MusterWork){load_units, units_loaded,
                                      ngettext("Could Not Load the Unit", "Could Not Load the Units", count),
                                      .whole_list = TRUE, .number = carrier, .data = g_new(gboolean, 1),
                                      .free_data = g_free, .units = g_memdup2(units, count * sizeof *units),
                                      .count = count});
}

void muster_load_selection(MusterSession *session, int carrier)
{
    int count = 0;
    g_autofree int *units = muster_session_dup_selection(session, &count);
    muster_load_units(session, units, count, carrier);
}

/* The selected passengers or, if there are none, those of the selected carriers. */
static GArray *dup_units_to_unload(MusterSession *session)
{
    const MusterForce *force = muster_session_get_force(session);
    GArray *units = g_array_new(FALSE, FALSE, sizeof(int));
    for (int by_carrier = 0; by_carrier < 2 && units->len == 0; by_carrier++) {
        for (int i = 0; i < muster_force_unit_count(force); i++) {
            const MusterUnit *unit = muster_force_unit(force, i),
                             *carrier = muster_force_unit(force, unit->carrier);
            if (carrier && muster_session_is_selected(session, by_carrier ? carrier : unit))
                g_array_append_val(units, i);
        }
    }
    return units;
}

static gboolean unload_units(MusterWork *work)
{
    return muster_force_unload(work->force, work->units, work->count, &work->error);
}

static void units_unloaded(MusterWork *work)
{
    muster_session_toast_undo(work->session, ngettext("Unloaded %'d unit", "Unloaded %'d units", work->count),
                              work->count);
}

void muster_unload_selection(MusterSession *session, GtkWidget *window)
{
    g_autoptr(GArray) units = dup_units_to_unload(session);
    MusterWork work = {unload_units, units_unloaded, _("Could Not Unload the Units"), .whole_list = TRUE,
                       .count = (int)units->len};
    if (units->len == 0) {
        muster_session_toast(session, "%s", _("No selected unit is aboard a carrier"));
        return;
    }
    work.units = g_array_steal(units, NULL);
    muster_session_work(session, &work);
}

static gboolean assign_seats(MusterWork *work)
{
    work->number = muster_force_assign_seats(work->force, &work->error);
    return work->number >= 0;
}

static void seats_assigned(MusterWork *work)
{
    int count = work->number;
    if (count > 0)
        muster_session_toast_undo(work->session, ngettext("Seated %'d unit", "Seated %'d units", count),
                                  count);
    else
        muster_session_toast(work->session, "%s", _("No unit on foot has a free seat worth taking"));
}

void muster_assign_seats(MusterSession *session, GtkWidget *window)
{
    muster_session_work(session, &(MusterWork){assign_seats, seats_assigned, _("Could Not Assign Seats"),
                                               .whole_list = TRUE});
}

static MusterTransportView *find_view(GtkWidget *widget)
{
    MusterTransportView *view = MUSTER_IS_TRANSPORT_VIEW(widget) ? MUSTER_TRANSPORT_VIEW(widget) : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !view;
         child = gtk_widget_get_next_sibling(child))
        view = gtk_widget_get_mapped(child) ? find_view(child) : NULL;
    return view;
}

void muster_choose_ride(MusterSession *session, GtkWidget *window)
{
    muster_session_show(session, "transport");
    MusterTransportView *view = find_view(window);
    if (view)
        muster_transport_view_focus_rides(view);
}
