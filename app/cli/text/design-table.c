#include "config.h"

#include "design-table.h"

#include "table.h"
#include "json/filter-json.h"

#include <glib/gi18n-lib.h>

/* The usual figures, and then any others that the filter went by. */
static GPtrArray *choose_columns(const MusterFilter *filter)
{
    GPtrArray *columns = g_ptr_array_new();
    for (const char *const *key = (const char *const[]){"tons", "year", "bv", NULL}; *key; key++)
        g_ptr_array_add(columns, (gpointer)muster_field_find(*key, NULL));
    g_autoptr(GPtrArray) used = filter_dup_figures_used(filter);
    for (guint i = 0; i < used->len; i++) {
        if (!g_ptr_array_find(columns, used->pdata[i], NULL))
            g_ptr_array_add(columns, used->pdata[i]);
    }
    return columns;
}

void cli_print_designs(MusterFilter *filter, GPtrArray *entries)
{
    g_autoptr(GPtrArray) columns = choose_columns(filter);
    g_autofree char *figures = g_strnfill(columns->len, '>');
    g_autofree char *alignment = g_strconcat("<<<>", figures, NULL);
    g_autoptr(CliTable) table = cli_table_new(alignment);
    cli_table_cells(table, _("Chassis"), _("Model"), _("Type"), _("Move"), NULL);
    for (guint i = 0; i < columns->len; i++)
        cli_table_cell(table, "%s", muster_field_label(columns->pdata[i]));
    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        cli_table_cells(table, entry->chassis, entry->model, muster_family_label(entry->family), NULL);
        if (entry->unknown)
            cli_table_cell(table, "%s", _("unscored"));
        else
            cli_table_cell(table, "%d/%d/%d", entry->movement.walk, entry->movement.run,
                           entry->movement.jump);
        for (guint j = 0; j < columns->len; j++) {
            g_autofree char *text = muster_filter_dup_text(filter, columns->pdata[j], entry);
            cli_table_cell(table, "%s", text ? text : "—");
        }
    }
    cli_table_print(table);
}
