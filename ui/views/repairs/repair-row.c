#include "config.h"

#include "views/repairs/repair-row.h"

#include "common/controls.h"
#include "common/rows.h"
#include "paint/bars.h"
#include "paint/words.h"

#include <glib/gi18n-lib.h>
#include <muster/wording.h>

AdwActionRow *muster_repair_row_new(void)
{
    AdwActionRow *row = muster_text_row_new("", "");
    GtkWidget *gain = gtk_label_new(NULL);
    gtk_widget_add_css_class(GTK_WIDGET(row), "repair");
    gtk_widget_add_css_class(gain, "gain");
    gtk_widget_add_css_class(gain, "numeric");
    adw_action_row_add_suffix(row, gain);
    g_object_set_data(G_OBJECT(row), "gain", gain);
    return row;
}

static char *dup_detail(const MusterRepair *repair, gboolean priced, const char *remark)
{
    g_autofree char *amount = muster_repair_dup_amount(repair), *cost = muster_dup_c_bills(repair->cost);
    const char *phrases[] = {amount, priced && repair->cost > 0 ? cost : NULL, remark};
    return muster_join_facts(phrases, G_N_ELEMENTS(phrases));
}

void muster_repair_row_show(AdwActionRow *row, const MusterUnit *unit, const MusterRepair *repair,
                            const char *remark)
{
    gboolean valued = muster_unit_repairs_have_value(unit);
    GtkLabel *gain = g_object_get_data(G_OBJECT(row), "gain");
    g_autofree char *title = muster_repair_dup_title(repair, unit->design),
                    *detail = dup_detail(repair, valued, remark);
    g_autofree char *figure = muster_signed_text(repair->bv_regained),
                    *value = g_strdup_printf(_("%s BV"), figure);
    g_object_set(row, "title", title, "subtitle", detail, NULL);
    muster_label_show(gain, valued ? value : NULL);
    muster_widget_set_css_class(gain, "success", repair->bv_regained > 0);
    muster_widget_set_css_class(gain, "dim-label", repair->bv_regained <= 0);
}
