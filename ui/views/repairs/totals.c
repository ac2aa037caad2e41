#include "config.h"

#include "views/repairs/totals.h"

#include "common/controls.h"
#include "common/pace.h"
#include "widgets/ledger.h"

#include <glib/gi18n-lib.h>

#define MOST_LINES 60
#define LEDGER_COUNT 3
#define PARAGRAPH_GAP "\n<span size='35%'>\n</span>"

struct _MusterRepairTotals {
    GtkBox parent_instance;

    const MusterReview *review;
    GtkLabel *figure, *scope, *kills;
    GtkWidget *parts_group, *ammunition_group, *kills_group;
    MusterLedger *sums, *parts, *ammunition;
};

G_DEFINE_FINAL_TYPE(MusterRepairTotals, muster_repair_totals, GTK_TYPE_BOX)

static char *dup_rest(int count)
{
    return g_strdup_printf(ngettext("%'d more in the export", "%'d more in the export", count), count);
}

static void show_parts(MusterLedger *ledger, GtkWidget *group, const MusterReview *review,
                       gboolean ammunition)
{
    int count = 0;
    muster_ledger_begin(ledger);
    for (guint i = 0; i < review->parts->len; i++) {
        const MusterPart *part = review->parts->pdata[i];
        if ((part->kind == MUSTER_REPAIR_AMMUNITION) != ammunition || count++ >= MOST_LINES)
            continue;
        g_autofree char *amount = muster_part_dup_amount(part);
        muster_ledger_add(ledger, MUSTER_ENTRY_PLAIN, part->name, "%s", amount);
    }
    if (count > MOST_LINES) {
        g_autofree char *rest = dup_rest(count - MOST_LINES);
        muster_ledger_add(ledger, MUSTER_ENTRY_DETAIL, rest, "%s", "");
    }
    muster_ledger_end(ledger);
    gtk_widget_set_visible(group, count > 0);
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

static void show_kills(MusterRepairTotals *self, const MusterReview *review)
{
    int count = muster_force_kill_count(review->force);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < MIN(count, MOST_LINES + 1); i++) {
        g_autofree char *line =
            i < MOST_LINES ? muster_review_dup_kill(review, i) : dup_rest(count - MOST_LINES);
        g_autofree char *escaped = g_markup_escape_text(line, -1);
        g_string_append_printf(text, "%s%s", i > 0 ? PARAGRAPH_GAP : "", escaped);
    }
    gtk_label_set_markup(self->kills, text->str);
    gtk_widget_set_visible(self->kills_group, count > 0);
}

static gboolean show_next_ledger(gpointer data, guint position)
{
    MusterRepairTotals *self = data;
    if (position == 0)
        show_sums(self->sums, self->review);
    else if (position == 1)
        show_parts(self->parts, self->parts_group, self->review, FALSE);
    else
        show_parts(self->ammunition, self->ammunition_group, self->review, TRUE);
    return position + 1 < LEDGER_COUNT;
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
    muster_pace(self, show_next_ledger, 0, review->parts->len > MOST_LINES ? 1 : LEDGER_COUNT);
    show_kills(self, review);
}

static void muster_repair_totals_class_init(MusterRepairTotalsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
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
    gtk_widget_init_template(GTK_WIDGET(self));
}
