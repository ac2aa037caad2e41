#include "config.h"

#include "views/repairs/totals.h"

#include "common/controls.h"
#include "common/pace.h"
#include "common/rows.h"
#include "widgets/ledger.h"

#include <glib/gi18n-lib.h>

#define MOST_LINES 60
#define LINES_IN_A_FRAME 8 /* of each list */

struct _MusterRepairTotals {
    GtkBox parent_instance;

    const MusterReview *review;
    GPtrArray *kill_texts;
    GtkLabel *figure, *scope;
    GtkBox *kills;
    GtkWidget *parts_group, *ammunition_group, *kills_group;
    MusterLedger *sums, *parts, *ammunition;
};

G_DEFINE_FINAL_TYPE(MusterRepairTotals, muster_repair_totals, GTK_TYPE_BOX)

static char *dup_rest(int count)
{
    return g_strdup_printf(ngettext("%'d more in the export", "%'d more in the export", count), count);
}

/* Writes no further than the line REACH, and returns whether there are more. */
static gboolean show_parts(MusterLedger *ledger, GtkWidget *group, const MusterReview *review,
                           gboolean ammunition, int reach)
{
    int count = 0;
    muster_ledger_begin(ledger);
    for (guint i = 0; i < review->parts->len; i++) {
        const MusterPart *part = review->parts->pdata[i];
        if ((part->kind == MUSTER_REPAIR_AMMUNITION) != ammunition || count++ >= MIN(reach, MOST_LINES))
            continue;
        g_autofree char *amount = muster_part_dup_amount(part);
        muster_ledger_add(ledger, MUSTER_ENTRY_PLAIN, part->name, "%s", amount);
    }
    gtk_widget_set_visible(group, count > 0);
    if (reach < MIN(count, MOST_LINES))
        return TRUE;
    if (count > MOST_LINES) {
        g_autofree char *rest = dup_rest(count - MOST_LINES);
        muster_ledger_add(ledger, MUSTER_ENTRY_DETAIL, rest, "%s", "");
    }
    muster_ledger_end(ledger);
    return FALSE;
}

static void show_sums(MusterLedger *ledger, const MusterReview *review)
{
    gint64 ammunition = 0;
    for (guint i = 0; i < review->parts->len; i++) {
        const MusterPart *part = review->parts->pdata[i];
        ammunition += part->kind == MUSTER_REPAIR_AMMUNITION ? part->cost : 0;
    }
    muster_ledger_begin(ledger);
    muster_ledger_add(ledger, MUSTER_ENTRY_PLAIN, _("Repairs to make"), "%'d", review->repairs);
    if (review->cost > 0) {
        muster_ledger_add(ledger, MUSTER_ENTRY_TOTAL, _("Cost in C-bills"), "%'" G_GINT64_FORMAT,
                          review->cost);
        muster_ledger_add(ledger, MUSTER_ENTRY_DETAIL, _("Parts"), "%'" G_GINT64_FORMAT,
                          review->cost - ammunition);
        muster_ledger_add(ledger, MUSTER_ENTRY_DETAIL, _("Ammunition"), "%'" G_GINT64_FORMAT, ammunition);
    }
    if (review->unscored > 0)
        muster_ledger_add(ledger, MUSTER_ENTRY_PLAIN, _("Unscored units, not counted"), "%'d",
                          review->unscored);
    muster_ledger_end(ledger);
}

/* Now, since the force may have changed by the time that the last is shown. */
static void word_kills(MusterRepairTotals *self)
{
    int count = muster_force_kill_count(self->review->force);
    g_ptr_array_set_size(self->kill_texts, 0);
    for (int i = 0; i < MIN(count, MOST_LINES); i++)
        g_ptr_array_add(self->kill_texts, muster_review_dup_kill(self->review, i));
    if (count > MOST_LINES)
        g_ptr_array_add(self->kill_texts, dup_rest(count - MOST_LINES));
    gtk_widget_set_visible(self->kills_group, count > 0);
}

static gboolean show_kills(MusterRepairTotals *self, int reach)
{
    int count = (int)self->kill_texts->len;
    GtkWidget *line = gtk_widget_get_first_child(GTK_WIDGET(self->kills));
    for (int i = 0; i < MIN(count, reach); i++, line = gtk_widget_get_next_sibling(line)) {
        if (!line) {
            line = muster_row_label_new();
            gtk_box_append(self->kills, line);
        }
        muster_label_show(GTK_LABEL(line), self->kill_texts->pdata[i]);
    }
    for (; line && count <= reach; line = gtk_widget_get_next_sibling(line))
        gtk_widget_set_visible(line, FALSE);
    return count > reach;
}

static gboolean show_more_lines(gpointer data, guint round)
{
    MusterRepairTotals *self = data;
    int reach = ((int)round + 1) * LINES_IN_A_FRAME;
    gboolean more_parts = show_parts(self->parts, self->parts_group, self->review, FALSE, reach);
    gboolean more_ammunition =
        show_parts(self->ammunition, self->ammunition_group, self->review, TRUE, reach);
    return show_kills(self, reach) || more_parts || more_ammunition;
}

void muster_repair_totals_show(MusterRepairTotals *self, const MusterReview *review)
{
    guint kept = review->kept->len;
    g_autofree char *figure = muster_review_dup_value_change(review);
    g_autofree char *scope =
        g_strdup_printf(ngettext("Battle value of %'u unit without its crew, as built and now",
                                 "Battle value of %'u units without their crews, as built and now", kept),
                        kept);
    muster_label_show(self->figure, *figure ? figure : "—");
    muster_label_show(self->scope, kept > 0 ? scope : _("No unit survives, and no salvage is kept"));
    self->review = review;
    show_sums(self->sums, review);
    word_kills(self);
    muster_pace(self, show_more_lines, 0, 1);
}

static void muster_repair_totals_finalize(GObject *object)
{
    g_ptr_array_unref(MUSTER_REPAIR_TOTALS(object)->kill_texts);
    G_OBJECT_CLASS(muster_repair_totals_parent_class)->finalize(object);
}

static void muster_repair_totals_class_init(MusterRepairTotalsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_repair_totals_finalize;
    g_type_ensure(MUSTER_TYPE_LEDGER);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/repairs/totals.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterRepairTotals, figure);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairTotals, scope);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairTotals, kills);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairTotals, parts_group);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairTotals, ammunition_group);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairTotals, kills_group);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairTotals, sums);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairTotals, parts);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairTotals, ammunition);
}

static void muster_repair_totals_init(MusterRepairTotals *self)
{
    self->kill_texts = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}
