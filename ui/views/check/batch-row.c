#include "config.h"

#include "views/check/batch-row.h"

#include "common/controls.h"
#include "common/names.h"
#include "views/check/severity.h"

#include <glib/gi18n-lib.h>

struct _MusterBatchRow {
    GtkBox parent_instance;

    GtkImage *icon;
    GtkLabel *name, *cause, *summary, *figures;
};

G_DEFINE_FINAL_TYPE(MusterBatchRow, muster_batch_row, GTK_TYPE_BOX)

/* The first of the most severe, or NULL. */
static const MusterFinding *worst_finding(const MusterFindings *findings)
{
    const MusterFinding *worst = NULL;

    for (int i = 0; i < muster_findings_count(findings); i++) {
        const MusterFinding *finding = muster_findings_get(findings, i);
        if (!worst || finding->severity < worst->severity)
            worst = finding;
    }
    return worst;
}

void muster_batch_row_show(MusterBatchRow *self, const MusterCheckedFile *checked)
{
    const MusterFinding *worst = worst_finding(checked->findings);
    g_autofree char *summary = muster_findings_dup_summary(checked->findings);
    g_autofree char *figures = muster_checked_file_dup_figures(checked);
    g_autofree char *place = worst ? muster_finding_dup_place(worst) : NULL;
    g_autofree char *cause = worst ? g_strdup_printf("%s: %s", place, worst->message) : NULL;

    muster_image_show_verdict(self->icon, checked->findings);
    muster_label_show(self->name, checked->name);
    muster_label_show(self->cause, cause);
    muster_label_show(self->summary, summary);
    muster_label_show(self->figures, figures);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->cause), cause);
    muster_name_row(self);
}

static void muster_batch_row_class_init(MusterBatchRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/check/batch-row.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterBatchRow, icon);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchRow, name);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchRow, cause);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchRow, summary);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchRow, figures);
}

static void muster_batch_row_init(MusterBatchRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
