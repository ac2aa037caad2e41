#include "panes/roster/roster-private.h"

#include "common/controls.h"
#include "panes/roster/moves.h"
#include "session/drag.h"
#include "views/transport/actions.h"

static GdkContentProvider *prepare_cb(MusterRoster *self, double x, double y, GtkDragSource *source)
{
    GtkWidget *row = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(source));
    muster_roster_include_row(self, MUSTER_ROSTER_ROW(row));
    muster_drag_show(source, gtk_widget_get_parent(row), x, y);
    return gdk_content_provider_new_typed(MUSTER_TYPE_DRAGGED_UNITS, self->session);
}

static GtkWidget *widget_of(GtkDropTarget *target)
{
    return gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(target));
}

static gboolean is_lower_half(GtkWidget *row, double y)
{
    return y > gtk_widget_get_height(row) / 2.0;
}

/* The unit that a drop there would board: the middle half of its row means "into", and the edges "beside". */
static int carrier_at(MusterRoster *self, GtkWidget *row, double y)
{
    const MusterRow *shown = muster_outline_row(muster_roster_model_get_outline(self->model),
                                                muster_roster_row_get_position(MUSTER_ROSTER_ROW(row)));
    double height = gtk_widget_get_height(row);
    return shown && shown->kind == MUSTER_ROW_UNIT && y > height / 4 && y < height * 3 / 4 &&
                   muster_roster_model_get_header(self->model) < 0 &&
                   muster_selection_seeks_ride(self->session, shown->unit)
               ? shown->unit
               : MUSTER_NO_UNIT;
}

static void mark(GtkWidget *row, gboolean above, gboolean into, gboolean below)
{
    muster_widget_set_css_class(row, "drop-into", into);
    muster_widget_set_css_class(row, "drop-above", above);
    muster_widget_set_css_class(row, "drop-below", below);
}

static GdkDragAction row_motion_cb(MusterRoster *self, double x, double y, GtkDropTarget *target)
{
    GtkWidget *row = widget_of(target);
    GdkDragAction offered = gdk_drop_get_actions(gtk_drop_target_get_current_drop(target));
    /* Units land under a header, and a new unit after the one that it is dropped on. */
    gboolean below =
        is_lower_half(row, y) || !(offered & GDK_ACTION_MOVE) ||
        (gtk_widget_has_css_class(row, "over-units") && muster_roster_model_get_header(self->model) < 0);
    gboolean into = offered & GDK_ACTION_MOVE && carrier_at(self, row, y) != MUSTER_NO_UNIT;
    mark(row, !into && !below, into, !into && below);
    return offered & GDK_ACTION_MOVE ? GDK_ACTION_MOVE : GDK_ACTION_COPY;
}

static void row_leave_cb(GtkDropTarget *target)
{
    mark(widget_of(target), FALSE, FALSE, FALSE);
}

static gboolean drop_at(MusterRoster *self, const GValue *value, int position, gboolean after)
{
    if (G_VALUE_HOLDS(value, MUSTER_TYPE_DRAGGED_DESIGN)) {
        const MusterRow *row = muster_outline_row(muster_roster_model_get_outline(self->model), position);
        muster_session_add_design(self->session, g_value_get_pointer(value),
                                  row ? row->unit : MUSTER_NO_UNIT);
        return TRUE;
    }
    if (g_value_get_pointer(value) != self->session)
        return FALSE;
    muster_move_to_row(self->session, self->model, position, after);
    muster_roster_reveal_selection(self);
    return TRUE;
}

static gboolean row_drop_cb(MusterRoster *self, const GValue *value, double x, double y,
                            GtkDropTarget *target)
{
    GtkWidget *row = widget_of(target);
    int carrier = carrier_at(self, row, y);
    mark(row, FALSE, FALSE, FALSE);
    if (carrier != MUSTER_NO_UNIT && G_VALUE_HOLDS(value, MUSTER_TYPE_DRAGGED_UNITS) &&
        g_value_get_pointer(value) == self->session) {
        muster_load_selection(self->session, carrier);
        return TRUE;
    }
    return drop_at(self, value, muster_roster_row_get_position(MUSTER_ROSTER_ROW(row)),
                   is_lower_half(row, y));
}

static gboolean end_drop_cb(MusterRoster *self, const GValue *value)
{
    return drop_at(self, value, (int)g_list_model_get_n_items(G_LIST_MODEL(self->model)) - 1, TRUE);
}

static GtkDropTarget *add_target(MusterRoster *self, GtkWidget *widget, GCallback dropped)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_MOVE | GDK_ACTION_COPY);
    GType types[] = {MUSTER_TYPE_DRAGGED_UNITS, MUSTER_TYPE_DRAGGED_DESIGN};
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    g_signal_connect_swapped(target, "drop", dropped, self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
    return target;
}

void muster_roster_init_drops(MusterRoster *self)
{
    add_target(self, self->scroller, G_CALLBACK(end_drop_cb));
}

void muster_roster_init_row_drag(MusterRoster *self, MusterRosterRow *row)
{
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(prepare_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(row), GTK_EVENT_CONTROLLER(source));

    GtkDropTarget *target = add_target(self, GTK_WIDGET(row), G_CALLBACK(row_drop_cb));
    g_signal_connect_swapped(target, "motion", G_CALLBACK(row_motion_cb), self);
    g_signal_connect(target, "leave", G_CALLBACK(row_leave_cb), NULL);
}
