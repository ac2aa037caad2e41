#include "config.h"

#include "engine/base/text.h"

#include <glib/gi18n-lib.h>
#include <muster/conformance.h>
#include <muster/error.h>

static void clear_row(gpointer data)
{
    MusterTableRow *row = data;
    g_free(row->file);
    g_free(row->value);
}

/* Spreadsheets put quotes around a cell, and double those inside it. */
static char **split_cells(const char *line)
{
    char **cells = g_strsplit(line, "\t", -1);
    for (char **cell = cells; *cell; cell++) {
        gsize length = strlen(g_strstrip(*cell));
        if (length < 2 || **cell != '"' || (*cell)[length - 1] != '"')
            continue;
        GString *inner = g_string_new_len(*cell + 1, length - 2);
        g_string_replace(inner, "\"\"", "\"", 0);
        g_free(*cell);
        *cell = g_string_free(inner, FALSE);
    }
    return cells;
}

static int find_cell(char **cells, const char *text)
{
    for (int i = 0; cells[i]; i++) {
        if (g_ascii_strcasecmp(cells[i], text) == 0)
            return i;
    }
    return -1;
}

GArray *muster_figure_table_read(const char *name, GBytes *bytes, const char *column, GError **error)
{
    g_autofree char *text = text_dup_valid(bytes);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(MusterTableRow));
    g_array_set_clear_func(rows, clear_row);
    int file_at = -1, value_at = -1;
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) cells = split_cells(lines[i]);
        if (file_at < 0 || value_at < 0) {
            file_at = find_cell(cells, "file");
            value_at = find_cell(cells, column);
        } else if ((int)g_strv_length(cells) > MAX(file_at, value_at) && *cells[value_at]) {
            MusterTableRow row = {i + 1, g_strdup(cells[file_at]), g_strdup(cells[value_at])};
            g_array_append_val(rows, row);
        }
    }
    if (file_at < 0 || value_at < 0) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED,
                    _("%s: no line has the headings “file” and “%s”, in UTF-8 and separated by tabs"), name,
                    column);
        return NULL;
    }
    return g_steal_pointer(&rows);
}
