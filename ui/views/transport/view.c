#include "config.h"

#include "views/transport/view.h"

#include "common/focus.h"
#include "views/transport/planner.h"
#include "views/transport/seats.h"

#include <glib/gi18n-lib.h>

struct _MusterTransportView {
    GtkBox parent_instance;

    GtkStack *pages;
    GtkWidget *seats, *planner;
};

G_DEFINE_FINAL_TYPE(MusterTransportView, muster_transport_view, GTK_TYPE_BOX)

void muster_transport_view_focus_rides(MusterTransportView *self)
{
    gtk_stack_set_visible_child(self->pages, self->seats);
    muster_seats_focus_rides(MUSTER_SEATS(self->seats));
}

static void plan_cb(GtkWidget *widget, const char *action, GVariant *key)
{
    MusterTransportView *self = MUSTER_TRANSPORT_VIEW(widget);
    gtk_stack_set_visible_child(self->pages, self->planner);
    muster_planner_choose_carrier(MUSTER_PLANNER(self->planner), g_variant_get_uint32(key));
    muster_focus_enter(self->planner);
}

static gboolean muster_transport_view_grab_focus(GtkWidget *widget)
{
    return muster_focus_enter(gtk_stack_get_visible_child(MUSTER_TRANSPORT_VIEW(widget)->pages));
}

static void muster_transport_view_class_init(MusterTransportViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_transport_view_grab_focus);
    gtk_widget_class_install_action(widget_class, "transport.plan", "u", plan_cb);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/transport/view.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterTransportView, pages);
}

static void muster_transport_view_init(MusterTransportView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *muster_transport_view_new(MusterSession *session)
{
    MusterTransportView *self = g_object_new(MUSTER_TYPE_TRANSPORT_VIEW, NULL);
    self->seats = muster_seats_new(session);
    self->planner = muster_planner_new(session);
    gtk_stack_page_set_use_underline(gtk_stack_add_titled(self->pages, self->seats, "seats", _("_Seats")),
                                     TRUE);
    gtk_stack_page_set_use_underline(
        gtk_stack_add_titled(self->pages, self->planner, "planner", _("_Planner")), TRUE);
    return GTK_WIDGET(self);
}
