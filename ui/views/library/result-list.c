#include "config.h"

#include "views/library/result-list.h"

#include "common/keys.h"
#include "common/names.h"
#include "common/signals.h"
#include "views/library/result-row.h"

#include <glib/gi18n-lib.h>

#define ROWS_IN_A_PAGE 8

struct _MusterResultList {
    GtkWidget parent_instance;

    MusterBrowser *browser;
    GtkAdjustment *across, *down;
    GPtrArray *rows; /* result N is shown by row N modulo their number, so scrolling rewrites few */
    int row_height;
    gboolean stale; /* a row's texts may differ even if its entry does not */
};

G_DEFINE_FINAL_TYPE_WITH_CODE(MusterResultList, muster_result_list, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY
};
static guint picked_signal;

static void add_row(MusterResultList *self)
{
    GtkWidget *row = GTK_WIDGET(muster_result_row_new(self->browser));
    gtk_widget_set_child_visible(row, FALSE);
    gtk_widget_set_parent(row, GTK_WIDGET(self));
    g_ptr_array_add(self->rows, row);
}

static void muster_result_list_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                       int *minimum, int *natural, int *minimum_baseline,
                                       int *natural_baseline)
{
    gtk_widget_measure(MUSTER_RESULT_LIST(widget)->rows->pdata[0], orientation, -1, minimum, natural, NULL,
                       NULL);
}

static void place_row(MusterResultList *self, int position, int width)
{
    GtkWidget *row = self->rows->pdata[position % self->rows->len];
    gboolean used = position < (int)muster_browser_get_results(self->browser)->len;
    int least = 0;
    gtk_widget_set_child_visible(row, used);
    if (!used)
        return;
    muster_result_row_show(MUSTER_RESULT_ROW(row), position, self->stale);
    gtk_widget_measure(row, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    int top = position * self->row_height - (int)gtk_adjustment_get_value(self->down);
    gtk_widget_size_allocate(row, &(GtkAllocation){0, top, MAX(width, least), self->row_height}, -1);
}

static void muster_result_list_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    MusterResultList *self = MUSTER_RESULT_LIST(widget);
    gtk_widget_measure(self->rows->pdata[0], GTK_ORIENTATION_VERTICAL, -1, &self->row_height, NULL, NULL,
                       NULL);
    while ((int)self->rows->len < height / self->row_height + 2)
        add_row(self);

    double extent = (double)muster_browser_get_results(self->browser)->len * self->row_height;
    g_signal_handlers_block_by_func(self->down, gtk_widget_queue_allocate, self);
    gtk_adjustment_configure(self->down, gtk_adjustment_get_value(self->down), 0, MAX(extent, height),
                             self->row_height, MAX(height - self->row_height, 0), height);
    g_signal_handlers_unblock_by_func(self->down, gtk_widget_queue_allocate, self);
    int first = (int)gtk_adjustment_get_value(self->down) / self->row_height;
    for (guint i = 0; i < self->rows->len; i++)
        place_row(self, first + (int)i, width);
    self->stale = FALSE;
}

/* At once, so that no row is left with an entry that has gone. */
static void show_rows(MusterResultList *self)
{
    int count = (int)muster_browser_get_results(self->browser)->len;
    int first = self->row_height ? (int)gtk_adjustment_get_value(self->down) / self->row_height : 0;
    for (int position = first; position < first + (int)self->rows->len; position++) {
        GtkWidget *row = self->rows->pdata[position % self->rows->len];
        gtk_widget_set_child_visible(row, position < count);
        if (position < count)
            muster_result_row_show(MUSTER_RESULT_ROW(row), position, self->stale);
    }
    self->stale = FALSE;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void results_changed_cb(MusterResultList *self, gboolean afresh)
{
    self->stale = TRUE;
    if (afresh)
        gtk_adjustment_set_value(self->down, 0);
    show_rows(self);
    /* The scrollbar may come or go, so the scrolled window must be laid out as well. */
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void move_to(MusterResultList *self, int position)
{
    muster_browser_select(self->browser, position);
    double top = (double)muster_browser_get_position(self->browser) * self->row_height;
    gtk_adjustment_clamp_page(self->down, top, top + self->row_height);
    g_signal_emit(self, picked_signal, 0);
}

static void pick(GtkWidget *widget, const char *action, GVariant *position)
{
    gtk_widget_grab_focus(widget);
    move_to(MUSTER_RESULT_LIST(widget), g_variant_get_int32(position));
}

static gboolean step_cb(GtkWidget *widget, GVariant *step, gpointer data)
{
    MusterResultList *self = data;
    move_to(self, muster_browser_get_position(self->browser) + g_variant_get_int32(step));
    return GDK_EVENT_STOP;
}

void muster_result_list_take_keys(MusterResultList *self, GtkWidget *widget)
{
    muster_keys_add_steps(muster_keys_new(widget, GTK_PHASE_BUBBLE), ROWS_IN_A_PAGE, step_cb, self);
}

static void muster_result_list_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    MusterResultList *self = MUSTER_RESULT_LIST(object);
    if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
        g_value_set_object(value, id == PROP_HADJUSTMENT ? self->across : self->down);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void muster_result_list_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    MusterResultList *self = MUSTER_RESULT_LIST(object);
    GtkAdjustment *given = G_VALUE_HOLDS_OBJECT(value) ? g_value_get_object(value) : NULL;
    if (id == PROP_HADJUSTMENT) {
        g_set_object(&self->across, given);
    } else if (id == PROP_VADJUSTMENT) {
        g_clear_object(&self->down);
        self->down = g_object_ref_sink(given ? given : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
        muster_listen(self->down, "value-changed", G_CALLBACK(gtk_widget_queue_allocate), self);
    }
}

static void muster_result_list_dispose(GObject *object)
{
    g_ptr_array_set_size(MUSTER_RESULT_LIST(object)->rows, 0);
    G_OBJECT_CLASS(muster_result_list_parent_class)->dispose(object);
}

static void muster_result_list_finalize(GObject *object)
{
    MusterResultList *self = MUSTER_RESULT_LIST(object);
    g_ptr_array_unref(self->rows);
    g_clear_object(&self->across);
    g_clear_object(&self->down);
    g_object_unref(self->browser);
    G_OBJECT_CLASS(muster_result_list_parent_class)->finalize(object);
}

static void muster_result_list_class_init(MusterResultListClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->get_property = muster_result_list_get_property;
    object_class->set_property = muster_result_list_set_property;
    object_class->dispose = muster_result_list_dispose;
    object_class->finalize = muster_result_list_finalize;
    widget_class->measure = muster_result_list_measure;
    widget_class->size_allocate = muster_result_list_size_allocate;
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    picked_signal = muster_signal_new(class, "picked", G_TYPE_NONE);

    gtk_widget_class_set_css_name(widget_class, "resultlist");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST);
    gtk_widget_class_install_action(widget_class, "list.pick", "i", pick);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Home, 0, "list.pick", "i", 0);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_End, 0, "list.pick", "i", G_MAXINT);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Return, 0, "library.add", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_KP_Enter, 0, "library.add", NULL);
}

static void muster_result_list_init(MusterResultList *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->rows = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    muster_name(self, _("Designs"));
    muster_result_list_take_keys(self, widget);
}

GtkWidget *muster_result_list_new(MusterBrowser *browser)
{
    MusterResultList *self = g_object_new(MUSTER_TYPE_RESULT_LIST, NULL);
    self->browser = g_object_ref(browser);
    add_row(self);
    muster_listen(browser, "results-changed", G_CALLBACK(results_changed_cb), self);
    muster_listen(browser, "selection-changed", G_CALLBACK(show_rows), self);
    muster_listen(browser, "design-loaded", G_CALLBACK(show_rows), self);
    return GTK_WIDGET(self);
}
