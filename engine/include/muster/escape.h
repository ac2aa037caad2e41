/* Keeps text from a file as text in what Muster exports. */
#pragma once

#include <glib.h>
#include <muster/decls.h>

MUSTER_BEGIN_DECLS

/* On one line, with each control character as a space: safe for a terminal. */
void muster_append_plain(GString *out, const char *text);
/* The same, with all that Markdown or HTML would read as markup escaped. It may stand in a table's cell. */
void muster_append_markdown(GString *out, const char *text);
/* One record and its line end. A NULL cell is empty, and one that a spreadsheet would run as a formula gets
 * an apostrophe in front. */
void muster_append_csv_row(GString *out, const char *const *cells, gsize count);

MUSTER_END_DECLS
