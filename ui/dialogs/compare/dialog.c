#include "config.h"

#include "dialogs/compare/dialog.h"

#include "common/blank-list.h"
#include "common/controls.h"
#include "common/discard.h"
#include "common/names.h"
#include "dialogs/compare/line.h"
#include "paint/words.h"
#include "session/work.h"
#include "widgets/tab-stop.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const MusterUnitDifference *difference;
    int change; /* or MUSTER_COMPARE_HEADING */
} Line;

struct _MusterCompareDialog {
    AdwWindow parent_instance;

    AdwWindowTitle *heading;
    GtkLabel *before_name, *before_total, *before_counts, *after_name, *after_total, *after_counts,
        *value_change;
    GtkStack *stack;
    AdwStatusPage *alike;
    GtkListView *list;

    MusterLibraryHolder *holder;
    MusterComparison *comparison;
    GArray *lines; /* Line; a row each, so that only what is in sight has widgets */
};

G_DEFINE_FINAL_TYPE(MusterCompareDialog, muster_compare_dialog, ADW_TYPE_WINDOW)

static void setup_cb(MusterCompareDialog *self, GtkListItem *item)
{
    gtk_list_item_set_activatable(item, FALSE);
    muster_list_item_set_row(item, g_object_new(MUSTER_TYPE_COMPARE_LINE, NULL));
}

static void bind_cb(MusterCompareDialog *self, GtkListItem *item)
{
    const Line *line = &g_array_index(self->lines, Line, gtk_list_item_get_position(item));
    muster_compare_line_show(MUSTER_COMPARE_LINE(gtk_list_item_get_child(item)), self->holder,
                             line->difference, line->change);
    muster_name_row(gtk_list_item_get_child(item));
}

static void show_lines(MusterCompareDialog *self)
{
    g_array_set_size(self->lines, 0);
    for (guint i = 0; i < self->comparison->units->len; i++) {
        const MusterUnitDifference *difference =
            &g_array_index(self->comparison->units, MusterUnitDifference, i);
        if (difference->status == MUSTER_UNIT_SAME)
            continue;
        for (int change = MUSTER_COMPARE_HEADING; change < (int)difference->changes->len; change++)
            g_array_append_vals(self->lines, &(Line){difference, change}, 1);
    }
    muster_list_view_show_blanks(self->list, self->lines->len);
}

static int show_totals(GtkLabel *total_label, GtkLabel *counts_label, const MusterForce *force)
{
    MusterTotals totals = muster_force_totals(force);
    int units = totals.scored + totals.unscored;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("%'d BV"), totals.bv);
    muster_label_show(total_label, text->str);
    g_string_printf(text, ngettext("%'d unit", "%'d units", units), units);
    if (totals.unscored)
        g_string_append_printf(text, ngettext(" · %'d unscored", " · %'d unscored", totals.unscored),
                               totals.unscored);
    muster_label_show(counts_label, text->str);
    return totals.bv;
}

/* Takes COMPARISON. */
static void show_comparison(MusterCompareDialog *self, MusterComparison *comparison)
{
    self->comparison = comparison;
    show_lines(self);

    int change = show_totals(self->after_total, self->after_counts, comparison->after) -
                 show_totals(self->before_total, self->before_counts, comparison->before);
    g_autofree char *signed_change = change ? muster_signed_text(change) : NULL;
    muster_label_show(self->value_change, signed_change);
    g_autofree char *summary = muster_comparison_dup_summary(comparison);
    adw_window_title_set_subtitle(self->heading, self->lines->len ? summary : "");
    adw_status_page_set_description(self->alike, summary);
    gtk_stack_set_visible_child_name(self->stack, self->lines->len ? "lines" : "alike");
}

static void compare_backwards(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    MusterComparison *old = data, *swapped = muster_compare(old->after, old->before);
    muster_comparison_free(old);
    g_task_return_pointer(task, swapped, (GDestroyNotify)muster_comparison_free);
}

static void swapped_cb(GObject *source, GAsyncResult *result, gpointer dialog)
{
    g_autoptr(MusterCompareDialog) self = dialog;
    g_autofree char *name = g_strdup(gtk_label_get_text(self->before_name));
    gtk_label_set_text(self->before_name, gtk_label_get_text(self->after_name));
    gtk_label_set_text(self->after_name, name);
    show_comparison(self, g_task_propagate_pointer(G_TASK(result), NULL));
}

static void swap_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterCompareDialog *self = MUSTER_COMPARE_DIALOG(widget);
    if (!self->comparison)
        return;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, swapped_cb, g_object_ref(self));
    gtk_list_view_set_model(self->list, NULL);
    g_task_set_task_data(task, g_steal_pointer(&self->comparison), NULL);
    g_task_run_in_thread(task, compare_backwards);
}

static void muster_compare_dialog_finalize(GObject *object)
{
    MusterCompareDialog *self = MUSTER_COMPARE_DIALOG(object);
    g_array_unref(self->lines);
    muster_free_aside(self->comparison, (GDestroyNotify)muster_comparison_free,
                      (int)self->comparison->units->len);
    g_clear_object(&self->holder);
    G_OBJECT_CLASS(muster_compare_dialog_parent_class)->finalize(object);
}

static void muster_compare_dialog_class_init(MusterCompareDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_compare_dialog_finalize;
    g_type_ensure(MUSTER_TYPE_TAB_STOP);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/dialogs/compare/dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterCompareDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareDialog, before_name);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareDialog, before_total);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareDialog, before_counts);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareDialog, after_name);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareDialog, after_total);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareDialog, after_counts);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareDialog, value_change);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareDialog, stack);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareDialog, alike);
    gtk_widget_class_bind_template_child(widget_class, MusterCompareDialog, list);
    gtk_widget_class_bind_template_callback(widget_class, setup_cb);
    gtk_widget_class_bind_template_callback(widget_class, bind_cb);
    gtk_widget_class_install_action(widget_class, "compare.swap", NULL, swap_cb);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void muster_compare_dialog_init(MusterCompareDialog *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    gtk_widget_init_template(GTK_WIDGET(self));
}

void muster_compare_dialog_show(GtkWidget *parent, MusterLibraryHolder *holder, MusterComparison *comparison,
                                const char *before, const char *after)
{
    MusterCompareDialog *self =
        g_object_new(MUSTER_TYPE_COMPARE_DIALOG, "transient-for", gtk_widget_get_root(parent), NULL);
    self->holder = g_object_ref(holder);
    gtk_label_set_text(self->before_name, before);
    gtk_label_set_text(self->after_name, after);
    show_comparison(self, comparison);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_child_focus(GTK_WIDGET(self->stack), GTK_DIR_TAB_FORWARD);
}
