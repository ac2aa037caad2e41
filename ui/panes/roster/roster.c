#include "config.h"

#include "panes/roster/roster-private.h"

#include "common/discard.h"
#include "common/focus.h"
#include "common/pace.h"
#include "common/signals.h"
#include "panes/roster/add-popover.h"
#include "panes/roster/totals.h"
#include "session/work.h"
#include "views/check/live-check.h"

#include <glib/gi18n-lib.h>

/* A list view keeps some two hundred rows, and laying them all out anew takes several frames. Of more than
 * this many, those that are out of sight wait their turn. */
#define ROWS_AT_ONCE 64
#define ROWS_IN_A_FRAME 10
/* About as many as a tall window shows. */
#define ROWS_IN_SIGHT 16

G_DEFINE_FINAL_TYPE(MusterRoster, muster_roster, GTK_TYPE_BOX)

static const GArray *outline_of(MusterRoster *self)
{
    return muster_roster_model_get_outline(self->model);
}

static MusterRosterRow *find_row(MusterRoster *self, int position)
{
    for (guint i = 0; i < self->rows->len; i++)
        if (muster_roster_row_get_position(self->rows->pdata[i]) == position)
            return self->rows->pdata[i];
    return NULL;
}

static int compare_indexes(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static gboolean show_waiting_row(gpointer data, guint round)
{
    MusterRoster *self = data;
    /* The first batch would share a frame with the rows in sight. */
    if (round < ROWS_IN_A_FRAME || muster_session_is_working(self->session))
        return TRUE;
    if (self->waiting->len == 0)
        return FALSE;
    /* One that has come into sight meanwhile goes first. */
    guint next = self->waiting->len - 1;
    while (next > 0 && !gtk_widget_get_mapped(self->waiting->pdata[next]))
        next--;
    MusterRosterRow *row = g_ptr_array_remove_index_fast(self->waiting, next);
    muster_roster_row_show(row, self->session, outline_of(self), muster_roster_row_get_position(row));
    return TRUE;
}

static void show_row(MusterRoster *self, MusterRosterRow *row, int position, gboolean in_sight)
{
    g_ptr_array_remove_fast(self->waiting, row);
    if (in_sight || self->rows->len <= ROWS_AT_ONCE) {
        muster_roster_row_show(row, self->session, outline_of(self), position);
        return;
    }
    muster_roster_row_set_position(row, position);
    g_ptr_array_add(self->waiting, row);
    muster_pace(self, show_waiting_row, 0, ROWS_IN_A_FRAME);
}

/* A NULL CHANGE is a change to everything. */
static void refresh_rows(MusterRoster *self, const MusterForceChange *change)
{
    for (guint i = 0; i < self->rows->len; i++) {
        int position = muster_roster_row_get_position(self->rows->pdata[i]);
        const MusterRow *row = muster_outline_row(outline_of(self), position);
        if (!row || (change && change->count == 0))
            continue;
        if (!change || row->kind != MUSTER_ROW_UNIT ||
            bsearch(&row->unit, change->units, change->count, sizeof(int), compare_indexes))
            show_row(self, self->rows->pdata[i], position, gtk_widget_get_mapped(self->rows->pdata[i]));
        else if (!change->preview)
            muster_roster_row_show_ride(self->rows->pdata[i], muster_session_get_force(self->session),
                                        row->unit);
    }
}

static void checked_cb(MusterRoster *self)
{
    const MusterForce *force = muster_session_get_force(self->session);
    for (guint i = 0; i < self->rows->len; i++) {
        MusterRosterRow *widget = self->rows->pdata[i];
        int position = muster_roster_row_get_position(widget);
        const MusterRow *row = muster_outline_row(outline_of(self), position);
        if (row && row->kind == MUSTER_ROW_UNIT &&
            muster_roster_row_has_old_fault(widget, self->session, muster_force_unit(force, row->unit)))
            show_row(self, widget, position, gtk_widget_get_mapped(GTK_WIDGET(widget)));
    }
}

/* Its list item, or NULL. */
static GtkWidget *scroll_to_cursor(MusterRoster *self)
{
    int position = muster_roster_model_get_cursor(self->model);
    if (position < 0)
        return NULL;
    self->destination = position;
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", position);
    self->destination = -1;
    MusterRosterRow *row = find_row(self, position);
    return row ? gtk_widget_get_parent(GTK_WIDGET(row)) : NULL;
}

static gboolean focus_cursor(gpointer self)
{
    GtkWidget *item = scroll_to_cursor(self);
    return item && gtk_widget_grab_focus(item);
}

static void reveal_cursor(gpointer data)
{
    MusterRoster *self = data;
    GtkWidget *item = scroll_to_cursor(self);
    GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(self->list));
    gboolean focus_strayed = focus && !(gtk_widget_get_state_flags(focus) & GTK_STATE_FLAG_SELECTED);
    if (item && focus_strayed && muster_focus_is_in(self->scroller))
        gtk_widget_grab_focus(item);
}

static void reveal_due_cb(gpointer data)
{
    MusterRoster *self = data;
    self->reveal_source = 0;
    muster_session_when_free(self->session, self, reveal_cursor);
}

/* Waits for the list view to catch up. A selection made in the list is in view already. */
void muster_roster_reveal_selection(MusterRoster *self)
{
    if (!self->reveal_source && !muster_roster_model_is_selecting(self->model))
        self->reveal_source = g_idle_add_once(reveal_due_cb, self);
}

static void rearranged_cb(MusterRoster *self)
{
    refresh_rows(self, NULL);
    muster_roster_update_actions(self);
    if (muster_focus_is_in(self->scroller))
        muster_roster_reveal_selection(self);
}

void muster_roster_include_row(MusterRoster *self, MusterRosterRow *row)
{
    GtkSelectionModel *selection = GTK_SELECTION_MODEL(self->model);
    int position = muster_roster_row_get_position(row);
    if (!gtk_selection_model_is_selected(selection, position))
        gtk_selection_model_select_item(selection, position, TRUE);
}

static void show_context_menu(MusterRoster *self, GtkWidget *row, double x, double y)
{
    if (!self->context_menu) {
        self->context_menu = GTK_POPOVER(gtk_popover_menu_new_from_model(G_MENU_MODEL(self->menu)));
        gtk_popover_set_has_arrow(self->context_menu, FALSE);
        gtk_widget_set_halign(GTK_WIDGET(self->context_menu), GTK_ALIGN_START);
        gtk_widget_set_parent(GTK_WIDGET(self->context_menu), GTK_WIDGET(self));
        muster_listen(self->context_menu, "closed", G_CALLBACK(gtk_widget_grab_focus), self);
    }
    muster_roster_update_lance_menu(self);
    graphene_point_t point = GRAPHENE_POINT_INIT(x, y);
    if (gtk_widget_compute_point(row, GTK_WIDGET(self), &GRAPHENE_POINT_INIT(x, y), &point))
        gtk_popover_set_pointing_to(self->context_menu, &(GdkRectangle){(int)point.x, (int)point.y, 1, 1});
    gtk_popover_popup(self->context_menu);
}

/* Not on the press: the menu would swallow the release, and the row would look held from then on. */
static void row_released_cb(MusterRoster *self, int presses, double x, double y, GtkEventController *gesture)
{
    GtkWidget *row = gtk_event_controller_get_widget(gesture);
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    muster_roster_include_row(self, MUSTER_ROSTER_ROW(row));
    show_context_menu(self, row, x, y);
}

static gboolean menu_key_cb(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    MusterRoster *self = MUSTER_ROSTER(widget);
    GtkWidget *row = GTK_WIDGET(find_row(self, muster_roster_model_get_cursor(self->model)));
    if (row)
        show_context_menu(self, row, gtk_widget_get_width(row) / 2.0, gtk_widget_get_height(row));
    return row != NULL;
}

static void row_activated_cb(MusterRoster *self, guint position)
{
    if (muster_outline_row(outline_of(self), (int)position)->kind == MUSTER_ROW_LANCE) {
        g_action_group_activate_action(G_ACTION_GROUP(self->actions), "rename", NULL);
        return;
    }
    muster_session_show(self->session, "force");
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-view", NULL);
}

static void setup_row_cb(MusterRoster *self, GtkListItem *item)
{
    MusterRosterRow *row = g_object_new(MUSTER_TYPE_ROSTER_ROW, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(click, "released", G_CALLBACK(row_released_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(row), GTK_EVENT_CONTROLLER(click));
    muster_roster_init_row_drag(self, row);
    muster_list_item_set_row(item, row);
}

/* Rows differ in height, so the scroll bar only gives a guess. */
static gboolean is_coming_into_sight(MusterRoster *self, int position)
{
    if (self->destination >= 0)
        return ABS(position - self->destination) <= ROWS_IN_SIGHT;
    GtkAdjustment *bar = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list));
    double middle = gtk_adjustment_get_value(bar) + gtk_adjustment_get_page_size(bar) / 2;
    double share = middle / MAX(gtk_adjustment_get_upper(bar), 1);
    return ABS(position - share * g_list_model_get_n_items(G_LIST_MODEL(self->model))) <= 2 * ROWS_IN_SIGHT;
}

static void bind_row_cb(MusterRoster *self, GtkListItem *item)
{
    MusterRosterRow *row = MUSTER_ROSTER_ROW(gtk_list_item_get_child(item));
    g_ptr_array_add(self->rows, row);
    int position = (int)gtk_list_item_get_position(item);
    gboolean can_show = muster_roster_model_can_show(self->model);
    /* Older GTK binds every row again when the selection changes. */
    gboolean moved = position != muster_roster_row_get_position(row);
    gboolean in_sight = moved ? is_coming_into_sight(self, position)
                              : gtk_widget_get_mapped(GTK_WIDGET(row)) && !muster_roster_row_is_blank(row);
    muster_roster_row_set_position(row, position);
    if (moved && !(in_sight && can_show))
        muster_roster_row_blank(row);
    if (can_show)
        show_row(self, row, position, in_sight);
}

static void unbind_row_cb(MusterRoster *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->waiting, gtk_list_item_get_child(item));
    g_ptr_array_remove_fast(self->rows, gtk_list_item_get_child(item));
}

static gboolean leave_add_button_cb(gpointer data)
{
    MusterRoster *self = data;
    self->return_source = 0;
    if (muster_focus_is_in(self->add_button))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    return G_SOURCE_REMOVE;
}

/* Newer GTK gives the focus to the button after this signal. The list gets it before the next key is read. */
static void add_popover_closed_cb(MusterRoster *self)
{
    if (!self->return_source)
        self->return_source = g_idle_add_full(G_PRIORITY_HIGH, leave_add_button_cb, self, NULL);
}

static void create_add_popover(GtkMenuButton *button, gpointer data)
{
    if (!gtk_menu_button_get_popover(button)) {
        gtk_menu_button_set_popover(button, muster_add_popover_new(MUSTER_ROSTER(data)->session));
        muster_listen(gtk_menu_button_get_popover(button), "closed", G_CALLBACK(add_popover_closed_cb), data);
    }

    /* Beside the roster and not over it, so that each unit is seen to arrive. */
    graphene_rect_t roster;
    if (gtk_widget_compute_bounds(data, GTK_WIDGET(button), &roster))
        gtk_popover_set_pointing_to(gtk_menu_button_get_popover(button),
                                    &(GdkRectangle){(int)roster.origin.x, 0, (int)roster.size.width, 1});
}

static void create_menu(GtkMenuButton *button, gpointer data)
{
    MusterRoster *self = data;
    muster_roster_update_lance_menu(self);
    if (!gtk_menu_button_get_menu_model(button))
        gtk_menu_button_set_menu_model(button, G_MENU_MODEL(self->menu));
}

static gboolean muster_roster_grab_focus(GtkWidget *widget)
{
    MusterRoster *self = MUSTER_ROSTER(widget);
    return focus_cursor(self) || gtk_widget_grab_focus(GTK_WIDGET(self->add_button));
}

static void muster_roster_dispose(GObject *object)
{
    MusterRoster *self = MUSTER_ROSTER(object);
    g_clear_handle_id(&self->reveal_source, g_source_remove);
    g_clear_handle_id(&self->return_source, g_source_remove);
    if (self->context_menu)
        gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->context_menu)));
    G_OBJECT_CLASS(muster_roster_parent_class)->dispose(object);
}

static void muster_roster_finalize(GObject *object)
{
    MusterRoster *self = MUSTER_ROSTER(object);
    g_ptr_array_unref(self->waiting);
    g_ptr_array_unref(self->rows);
    g_object_unref(self->actions);
    g_object_unref(self->lance_menu);
    g_object_unref(self->menu);
    g_object_unref(self->model);
    g_object_unref(self->session);
    G_OBJECT_CLASS(muster_roster_parent_class)->finalize(object);
}

static void muster_roster_class_init(MusterRosterClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_roster_dispose;
    G_OBJECT_CLASS(class)->finalize = muster_roster_finalize;
    muster_focus_set_entrance(widget_class, muster_roster_grab_focus);
    g_type_ensure(MUSTER_TYPE_TAB_STOP);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/panes/roster/roster.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterRoster, list);
    gtk_widget_class_bind_template_child(widget_class, MusterRoster, scroller);
    gtk_widget_class_bind_template_child(widget_class, MusterRoster, tab_stop);
    gtk_widget_class_bind_template_child(widget_class, MusterRoster, add_button);
    gtk_widget_class_bind_template_child(widget_class, MusterRoster, menu_button);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, setup_row_cb);
    gtk_widget_class_bind_template_callback(widget_class, bind_row_cb);
    gtk_widget_class_bind_template_callback(widget_class, unbind_row_cb);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Menu, 0, menu_key_cb, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, menu_key_cb, NULL);
}

static void muster_roster_init(MusterRoster *self)
{
    self->rows = g_ptr_array_new();
    self->waiting = g_ptr_array_new();
    self->destination = -1;
    self->menu = g_menu_new();
    self->lance_menu = g_menu_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_tab_stop_set_enter_func(self->tab_stop, focus_cursor, self);
    gtk_menu_button_set_create_popup_func(self->add_button, create_add_popover, self, NULL);
    gtk_menu_button_set_create_popup_func(self->menu_button, create_menu, self, NULL);
}

MusterRoster *muster_roster_new(MusterSession *session, GMenuModel *menu)
{
    MusterRoster *self = g_object_new(MUSTER_TYPE_ROSTER, NULL);
    self->session = g_object_ref(session);
    self->model = muster_roster_model_new(session);
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuItem) section = g_menu_item_new_from_model(menu, i);
        g_menu_append_item(self->menu, section);
    }
    g_menu_append_submenu(self->menu, _("Move _to Lance"), G_MENU_MODEL(self->lance_menu));
    muster_roster_init_actions(self);
    muster_roster_init_drops(self);

    muster_listen(self->model, "rearranged", G_CALLBACK(rearranged_cb), self);
    muster_listen(self->model, "selection-changed", G_CALLBACK(muster_roster_update_actions), self);
    muster_listen(session, "units-changed", G_CALLBACK(refresh_rows), self);
    muster_listen(session, "previewed", G_CALLBACK(refresh_rows), self);
    muster_listen(session, "selection-changed", G_CALLBACK(muster_roster_reveal_selection), self);
    muster_listen(muster_live_check_of(session), "changed", G_CALLBACK(checked_cb), self);
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(self->model));
    gtk_box_append(GTK_BOX(self), muster_totals_panel_new(session));
    return self;
}

GActionGroup *muster_roster_get_actions(MusterRoster *self)
{
    return G_ACTION_GROUP(self->actions);
}
