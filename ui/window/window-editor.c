/* What the window shows once a list is open. */
#include "config.h"

#include "window/window-private.h"

#include "common/signals.h"
#include "views/check/live-check.h"
#include "window/commands.h"
#include "window/panes.h"
#include "window/unit-pane.h"
#include "window/views.h"

#include <glib/gi18n-lib.h>

/* Six of these leave room for the title and buttons in a window 1024 wide. */
#define SWITCHER_WIDTH_PER_VIEW 84

static void add_views(MusterWindow *self)
{
    int width = 0;
    for (const MusterPage *view = muster_views; view->name; view++) {
        width += SWITCHER_WIDTH_PER_VIEW;
        adw_view_stack_add_titled_with_icon(self->views, muster_page_new(view, self->session), view->name,
                                            _(view->title), view->icon);
    }
    muster_window_add_page_keys(self, muster_views);
    muster_window_add_page_keys(self, muster_unit_pages);
    muster_live_check_badge(
        muster_live_check_of(self->session),
        adw_view_stack_get_page(self->views, adw_view_stack_get_child_by_name(self->views, "check")));
    g_object_set(gtk_widget_get_parent(self->top_switcher), "maximum-size", width, "tightening-threshold",
                 width, NULL);
    g_object_set(self->top_switcher, "stack", self->views, NULL);
    g_object_set(self->bottom_switcher, "stack", self->views, NULL);
    muster_listen(self->views, "notify::visible-child", G_CALLBACK(muster_window_queue_update), self);
}

void muster_window_build_editor(MusterWindow *self)
{
    if (self->views)
        return;

    g_autoptr(GMenuModel) menu = muster_commands_dup_menu(MUSTER_MENU_UNITS, MUSTER_MENU_LANCE);
    self->roster = muster_roster_new(self->session, menu);
    muster_commands_add_shortcuts(GTK_WIDGET(self->roster), TRUE);

    self->views = g_object_new(ADW_TYPE_VIEW_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    add_views(self);

    self->value = muster_page_new(&muster_value_pane, self->session);

    adw_bin_set_child(self->editor,
                      muster_panes_new(GTK_WIDGET(self->roster), GTK_WIDGET(self->views), self->value));
}

static void offer_views(MusterWindow *self, gboolean readable)
{
    for (const MusterPage *view = muster_views; view->name; view++) {
        GtkWidget *child = adw_view_stack_get_child_by_name(self->views, view->name);
        gboolean offered = readable || !view->needs_units;
        if (!offered && child == adw_view_stack_get_visible_child(self->views))
            adw_view_stack_set_visible_child_name(self->views, "force");
        adw_view_stack_page_set_visible(adw_view_stack_get_page(self->views, child), offered);
    }
}

void muster_window_update_editor(MusterWindow *self)
{
    const MusterForce *force = muster_session_get_force(self->session);
    gboolean readable = !muster_document_problem(muster_force_document(force));
    offer_views(self, readable);
    const MusterPage *view =
        muster_page_find(muster_views, adw_view_stack_get_visible_child_name(self->views));
    gboolean with_value = (view->companions & MUSTER_WITH_VALUE) != 0;
    gboolean with_roster = view->companions & MUSTER_WITH_ROSTER && (with_value || !self->narrow);
    gtk_widget_set_visible(GTK_WIDGET(self->roster), with_roster && readable);
    gtk_widget_set_visible(self->value, with_value && muster_force_unit_count(force) > 0);
    muster_panes_let_roster_yield(MUSTER_PANES(adw_bin_get_child(self->editor)), !with_value);
}

void muster_window_show_page(MusterWindow *self, const char *name)
{
    gboolean is_unit_page = muster_page_find(muster_unit_pages, name) != NULL;
    if (!self->views || !(is_unit_page || muster_page_find(muster_views, name)))
        return;

    adw_view_stack_set_visible_child_name(self->views, is_unit_page ? "force" : name);
    muster_window_update_editor(self);
    GtkWidget *view = adw_bin_get_child(ADW_BIN(adw_view_stack_get_visible_child(self->views)));
    if (is_unit_page && view)
        muster_unit_pane_show_page(MUSTER_UNIT_PANE(view), name);
}
