#include "table.h"

#include <muster/escape.h>
#include <stdio.h>
#include <string.h>

#define COLUMN_GAP 2
/* A wider cell pushes only its own row along, or one long name would pad every other row. */
#define WIDEST_COLUMN 120

struct CliTable {
    const char *alignment;
    guint column_count;
    GPtrArray *cells;
};

CliTable *cli_table_new(const char *alignment)
{
    CliTable *table = g_new(CliTable, 1);
    *table = (CliTable){alignment, (guint)strlen(alignment), g_ptr_array_new_with_free_func(g_free)};
    return table;
}

void cli_table_free(CliTable *table)
{
    g_ptr_array_unref(table->cells);
    g_free(table);
}

void cli_table_cell(CliTable *table, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    cli_table_cells(table, text, NULL);
}

void cli_table_cells(CliTable *table, const char *first, ...)
{
    va_list texts;
    va_start(texts, first);
    for (const char *text = first; text; text = va_arg(texts, const char *))
        g_ptr_array_add(table->cells, g_utf8_make_valid(text, -1));
    va_end(texts);
}

void cli_table_end_row(CliTable *table)
{
    while (table->cells->len % table->column_count != 0)
        g_ptr_array_add(table->cells, g_strdup(""));
}

static int width_of(gunichar character)
{
    return g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
}

static void append_spaces(GString *line, int count)
{
    while (count-- > 0)
        g_string_append_c(line, ' ');
}

static int display_width(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        width += (guchar)*text < 0x80 ? 1 : width_of(g_utf8_get_char(text));
    }
    return width;
}

void cli_table_print(const CliTable *table)
{
    g_autofree int *widths = g_new0(int, table->column_count);
    for (guint i = 0; i < table->cells->len; i++) {
        int width = display_width(table->cells->pdata[i]);
        if (width <= WIDEST_COLUMN)
            widths[i % table->column_count] = MAX(widths[i % table->column_count], width);
    }

    g_autoptr(GString) line = g_string_new(NULL);
    for (guint i = 0; i < table->cells->len; i++) {
        guint column = i % table->column_count;
        const char *text = table->cells->pdata[i];
        int width = display_width(text), padding = MAX(widths[column] - width, 0);
        int before = table->alignment[column] == '>' ? padding : 0;
        append_spaces(line, before);
        muster_append_plain(line, text);
        append_spaces(line, padding - before + COLUMN_GAP);
        if (column + 1 == table->column_count || i + 1 == table->cells->len) {
            puts(g_strchomp(line->str));
            g_string_truncate(line, 0);
        }
    }
}
