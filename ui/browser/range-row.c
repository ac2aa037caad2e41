#include "config.h"

#include "browser/range-row.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/signals.h"
#include "common/typed-number.h"

#include <glib/gi18n-lib.h>
#include <math.h>

struct _MusterRangeRow {
    GtkBox parent_instance;

    GtkEditable *least, *most;

    MusterBrowser *browser;
    const MusterField *field;
    double known_least, known_most; /* the bounds that the entries stand for */
    gboolean busy;
};

G_DEFINE_FINAL_TYPE(MusterRangeRow, muster_range_row, GTK_TYPE_BOX)

static void show_fault(MusterRangeRow *self, const GError *error)
{
    muster_widget_set_css_class(self->least, "error", error != NULL);
    muster_widget_set_css_class(self->most, "error", error != NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), error ? error->message : NULL);
}

/* Returns whether the term's bounds have changed. */
static gboolean take_bounds(MusterRangeRow *self)
{
    MusterFilter *filter = muster_browser_get_filter(self->browser);
    const MusterFilterTerm *term = filter ? muster_filter_find_term(filter, self->field->key) : NULL;
    double least = term ? term->least : -INFINITY, most = term ? term->most : INFINITY;
    gboolean changed = least != self->known_least || most != self->known_most;
    self->known_least = least;
    self->known_most = most;
    return changed;
}

static void edited_cb(MusterRangeRow *self)
{
    g_autofree char *least = muster_dup_plain_number(gtk_editable_get_text(self->least));
    g_autofree char *most = muster_dup_plain_number(gtk_editable_get_text(self->most));
    if (self->busy || !muster_browser_get_filter(self->browser))
        return;
    g_autofree char *value =
        self->field->kind == MUSTER_FIELD_FIGURE ? g_strjoin(":", least, most, NULL) : g_strdup(most);
    g_autoptr(GError) error = NULL;
    self->busy = TRUE;
    if (*least || *most)
        muster_browser_add_term(self->browser, self->field->key, value, &error);
    else
        muster_browser_remove_term(self->browser, self->field->key, NULL);
    take_bounds(self);
    self->busy = FALSE;
    show_fault(self, error);
}

static void show_bound(GtkEditable *entry, double bound)
{
    g_autofree char *text = g_strdup_printf("%.10g", bound);
    gtk_editable_set_text(entry, isfinite(bound) ? text : "");
}

/* A chip or Clear All may take its term away, and another control may set it. */
static void results_changed_cb(MusterRangeRow *self)
{
    if (self->busy || !take_bounds(self))
        return;
    self->busy = TRUE;
    show_bound(self->least, self->known_least);
    show_bound(self->most, self->known_most);
    self->busy = FALSE;
    show_fault(self, NULL);
}

static void muster_range_row_finalize(GObject *object)
{
    g_object_unref(MUSTER_RANGE_ROW(object)->browser);
    G_OBJECT_CLASS(muster_range_row_parent_class)->finalize(object);
}

static void muster_range_row_class_init(MusterRangeRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_range_row_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/browser/range-row.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterRangeRow, least);
    gtk_widget_class_bind_template_child(widget_class, MusterRangeRow, most);
    gtk_widget_class_bind_template_callback(widget_class, edited_cb);
}

static void muster_range_row_init(MusterRangeRow *self)
{
    self->known_least = -INFINITY;
    self->known_most = INFINITY;
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *muster_range_row_new(MusterBrowser *browser, const MusterField *field)
{
    MusterRangeRow *self = g_object_new(MUSTER_TYPE_RANGE_ROW, "name", field->key, NULL);
    const char *label = muster_field_label(field);
    gboolean is_figure = field->kind == MUSTER_FIELD_FIGURE;
    g_autofree char *least = g_strdup_printf(_("%s, at least"), label);
    g_autofree char *most = g_strdup_printf(_("%s, at most"), label);
    self->browser = g_object_ref(browser);
    self->field = field;
    muster_name(self->least, least);
    muster_name(self->most, is_figure ? most : label);
    gtk_widget_set_visible(GTK_WIDGET(self->least), is_figure);
    if (!is_figure)
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->most), "1");
    muster_listen(browser, "results-changed", G_CALLBACK(results_changed_cb), self);
    results_changed_cb(self);
    return GTK_WIDGET(self);
}
