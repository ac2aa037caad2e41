/* Aligned columns for a person. Cells are added in reading order, and rows end by themselves. */
#pragma once

#include <glib.h>

typedef struct CliTable CliTable;

/* ALIGNMENT has a '<' or '>' for each column. */
CliTable *cli_table_new(const char *alignment);
void cli_table_free(CliTable *table);

void cli_table_cell(CliTable *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Adds each text as a cell, such as a row of headings. */
void cli_table_cells(CliTable *table, const char *first, ...) G_GNUC_NULL_TERMINATED;
/* Leaves the rest of a started row blank. */
void cli_table_end_row(CliTable *table);
void cli_table_print(const CliTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CliTable, cli_table_free)
