#include "config.h"

#include "browser/facet-button.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/signals.h"

#include <glib/gi18n-lib.h>
#include <muster/faction-counts.h>

#define MOST_ROWS 40
#define FEWEST_TO_SEARCH 17
#define MOST_COUNTED 99
#define NAME_CHARS 28

struct _MusterFacetButton {
    AdwBin parent_instance;

    GtkMenuButton *button;
    GtkLabel *summary, *more;
    GtkEditable *search;
    GtkBox *list;

    MusterBrowser *browser;
    const MusterField *field;
    GCancellable *counting; /* of factions or ratings; NULL until that begins for these results */
    GArray *counted;        /* what it came to, or NULL */
    gboolean showing;       /* so what the rows report is not the player's doing */
};

G_DEFINE_FINAL_TYPE(MusterFacetButton, muster_facet_button, ADW_TYPE_BIN)

/* A row is a box of a check button, how many are wanted, and how many designs have it. */

static GtkCheckButton *check_of(GtkWidget *row)
{
    return GTK_CHECK_BUTTON(gtk_widget_get_first_child(row));
}

static GtkSpinButton *wanted_of(GtkWidget *row)
{
    return GTK_SPIN_BUTTON(gtk_widget_get_prev_sibling(gtk_widget_get_last_child(row)));
}

static void row_changed_cb(MusterFacetButton *self, GtkWidget *control)
{
    GtkWidget *row = gtk_widget_get_parent(control);
    const char *value = g_object_get_data(G_OBJECT(row), "value");
    if (self->showing)
        return;
    g_autofree char *term =
        self->field->kind == MUSTER_FIELD_COUNTED
            ? g_strdup_printf("%s:%d", value, gtk_spin_button_get_value_as_int(wanted_of(row)))
            : g_strdup(value);
    g_autoptr(GError) error = NULL;
    if (gtk_check_button_get_active(check_of(row)))
        muster_browser_add_term(self->browser, self->field->key, term, &error);
    else
        muster_browser_remove_term(self->browser, self->field->key, value);
    muster_session_report(muster_browser_get_session(self->browser), _("Could Not Use the Filter"), error);
    /* It takes one word, so there is no more to choose. */
    if (self->field->has_choices && gtk_check_button_get_active(check_of(row)))
        gtk_menu_button_popdown(self->button);
}

static GtkWidget *new_name(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                        "max-width-chars", NAME_CHARS, NULL);
}

/* A faction that went by another name that year also shows the name that the player may know it by. */
static GtkWidget *new_names(const MusterFacet *facet)
{
    if (!facet->alias || g_str_equal(facet->alias, facet->label))
        return new_name(facet->label);
    GtkWidget *names = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), *alias = new_name(facet->alias);
    gtk_widget_set_css_classes(alias, (const char *[]){"caption", "dim-label", NULL});
    gtk_box_append(GTK_BOX(names), new_name(facet->label));
    gtk_box_append(GTK_BOX(names), alias);
    return names;
}

static void add_row(MusterFacetButton *self, const MusterFacet *facet)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "hexpand", TRUE, "child", new_names(facet), NULL);
    GtkWidget *wanted = gtk_spin_button_new_with_range(1, MOST_COUNTED, 1);
    muster_name(check, facet->label);
    muster_name(wanted, _("At least"));
    gtk_widget_set_tooltip_text(wanted, _("At Least"));
    gtk_box_append(GTK_BOX(row), check);
    gtk_box_append(GTK_BOX(row), wanted);
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 5, "css-classes",
                                              (const char *[]){"dim-label", "numeric", NULL}, NULL));
    g_object_set_data_full(G_OBJECT(row), "value", g_strdup(facet->value), g_free);
    muster_listen(check, "toggled", G_CALLBACK(row_changed_cb), self);
    muster_listen(wanted, "value-changed", G_CALLBACK(row_changed_cb), self);
    gtk_box_append(self->list, row);
}

static void show_facet(MusterFacetButton *self, GtkWidget *row, const MusterFacet *facet)
{
    g_autofree char *count = g_strdup_printf("%'u", facet->count);
    gtk_check_button_set_active(check_of(row), facet->wanted > 0);
    gtk_spin_button_set_value(wanted_of(row), MAX(facet->wanted, 1));
    gtk_widget_set_visible(GTK_WIDGET(wanted_of(row)),
                           facet->wanted > 0 && self->field->kind == MUSTER_FIELD_COUNTED);
    if (facet->count != MUSTER_UNCOUNTED)
        gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), count);
}

/* The rows keep their order, so that none moves from under the pointer. */
static void show_counts(MusterFacetButton *self, GArray *facets)
{
    self->showing = TRUE;
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list)); row;
         row = gtk_widget_get_next_sibling(row)) {
        const char *value = g_object_get_data(G_OBJECT(row), "value");
        for (guint i = 0; i < facets->len; i++) {
            if (g_str_equal(g_array_index(facets, MusterFacet, i).value, value))
                show_facet(self, row, &g_array_index(facets, MusterFacet, i));
        }
    }
    self->showing = FALSE;
}

static void count_choices(GTask *task, gpointer source, gpointer counter, GCancellable *cancellable)
{
    GArray *facets = muster_faction_counter_run(counter, cancellable);
    g_task_return_pointer(task, facets, facets ? (GDestroyNotify)g_array_unref : NULL);
}

/* SELF may have gone, but then the task was cancelled. */
static void choices_counted_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    MusterFacetButton *self = data;
    GArray *facets = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!facets)
        return;
    self->counted = facets;
    show_counts(self, facets);
}

/* Factions and ratings are counted off the main thread, once for each set of results. */
static void show_slow_counts(MusterFacetButton *self, MusterFilter *filter)
{
    if (self->counted)
        show_counts(self, self->counted);
    if (self->counting || !self->field->has_choices)
        return;
    self->counting = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->counting, choices_counted_cb, self);
    g_task_set_task_data(task, muster_faction_counter_new(filter, self->field),
                         (GDestroyNotify)muster_faction_counter_free);
    g_task_run_in_thread(task, count_choices);
}

static void forget_slow_counts(MusterFacetButton *self)
{
    g_cancellable_cancel(self->counting);
    g_clear_object(&self->counting);
    g_clear_pointer(&self->counted, g_array_unref);
}

static void list_facets(MusterFacetButton *self)
{
    MusterFilter *filter = muster_browser_get_filter(self->browser);
    if (!filter)
        return;
    g_autoptr(GArray) all = muster_filter_facets(filter, self->field);
    g_autoptr(GArray) facets = muster_facets_search(all, gtk_editable_get_text(self->search));
    guint offered = 0;
    for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self->list)));)
        gtk_box_remove(self->list, row);
    for (guint i = 0; i < facets->len; i++) {
        const MusterFacet *facet = &g_array_index(facets, MusterFacet, i);
        if (facet->wanted > 0 || (facet->count > 0 && offered++ < MOST_ROWS))
            add_row(self, facet);
    }
    show_counts(self, facets);
    show_slow_counts(self, filter);

    guint hidden = MAX(offered, MOST_ROWS) - MOST_ROWS;
    g_autofree char *more =
        g_strdup_printf(ngettext("%'u more: type to narrow", "%'u more: type to narrow", hidden), hidden);
    gboolean empty = !gtk_widget_get_first_child(GTK_WIDGET(self->list));
    muster_label_show(self->more, hidden > 0 ? more : empty ? _("Nothing to choose from") : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->search), all->len >= FEWEST_TO_SEARCH);
}

static void results_changed_cb(MusterFacetButton *self)
{
    MusterFilter *filter = muster_browser_get_filter(self->browser);
    g_autoptr(GString) chosen = g_string_new(NULL);
    const MusterFilterTerm *term = NULL;
    for (guint i = 0; filter && (term = muster_filter_term(filter, i)); i++) {
        if (term->field == self->field)
            g_string_append_printf(chosen, chosen->len ? _(", %s") : "%s", term->summary);
    }
    muster_label_show(self->summary, chosen->len ? chosen->str : _("Any"));
    g_autofree char *name =
        g_strconcat(muster_field_label(self->field), ": ", gtk_label_get_text(self->summary), NULL);
    muster_name(self->button, name);
    muster_widget_set_css_class(self->button, "chosen", chosen->len > 0);
    forget_slow_counts(self);
    if (!filter || !gtk_widget_get_mapped(GTK_WIDGET(self->list)))
        return;
    /* It was opened before the library had been read. */
    if (!gtk_widget_get_first_child(GTK_WIDGET(self->list)))
        list_facets(self);
    g_autoptr(GArray) facets = muster_filter_facets(filter, self->field);
    show_counts(self, facets);
    show_slow_counts(self, filter);
}

static void take_first_cb(MusterFacetButton *self)
{
    list_facets(self);
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list));
    if (row && *gtk_editable_get_text(self->search)) {
        gtk_check_button_set_active(check_of(row), TRUE);
        gtk_menu_button_popdown(self->button);
    }
}

static void dismiss_cb(MusterFacetButton *self)
{
    gtk_menu_button_popdown(self->button);
}

static gboolean muster_facet_button_mnemonic_activate(GtkWidget *widget, gboolean cycling)
{
    GtkMenuButton *button = MUSTER_FACET_BUTTON(widget)->button;
    gtk_widget_grab_focus(GTK_WIDGET(button));
    if (!cycling)
        gtk_menu_button_popup(button);
    return TRUE;
}

static void muster_facet_button_dispose(GObject *object)
{
    forget_slow_counts(MUSTER_FACET_BUTTON(object));
    G_OBJECT_CLASS(muster_facet_button_parent_class)->dispose(object);
}

static void muster_facet_button_finalize(GObject *object)
{
    g_object_unref(MUSTER_FACET_BUTTON(object)->browser);
    G_OBJECT_CLASS(muster_facet_button_parent_class)->finalize(object);
}

static void muster_facet_button_class_init(MusterFacetButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_facet_button_dispose;
    G_OBJECT_CLASS(class)->finalize = muster_facet_button_finalize;
    widget_class->mnemonic_activate = muster_facet_button_mnemonic_activate;
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/browser/facet-button.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterFacetButton, button);
    gtk_widget_class_bind_template_child(widget_class, MusterFacetButton, summary);
    gtk_widget_class_bind_template_child(widget_class, MusterFacetButton, more);
    gtk_widget_class_bind_template_child(widget_class, MusterFacetButton, search);
    gtk_widget_class_bind_template_child(widget_class, MusterFacetButton, list);
    gtk_widget_class_bind_template_callback(widget_class, list_facets);
    gtk_widget_class_bind_template_callback(widget_class, take_first_cb);
    gtk_widget_class_bind_template_callback(widget_class, dismiss_cb);
}

static void muster_facet_button_init(MusterFacetButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void opening_cb(GtkMenuButton *button, gpointer self)
{
    list_facets(self);
}

GtkWidget *muster_facet_button_new(MusterBrowser *browser, const MusterField *field)
{
    MusterFacetButton *self = g_object_new(MUSTER_TYPE_FACET_BUTTON, "name", field->key, NULL);
    self->browser = g_object_ref(browser);
    self->field = field;
    /* A menu button centres its content, which looks adrift in a wide one. */
    gtk_widget_set_halign(gtk_widget_get_parent(GTK_WIDGET(self->summary)), GTK_ALIGN_FILL);
    gtk_menu_button_set_create_popup_func(self->button, opening_cb, self, NULL);
    muster_listen(browser, "results-changed", G_CALLBACK(results_changed_cb), self);
    results_changed_cb(self);
    return GTK_WIDGET(self);
}
