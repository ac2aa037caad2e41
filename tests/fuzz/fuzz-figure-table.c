#include "fuzz.h"

#include <muster/conformance.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    g_autoptr(GArray) rows = muster_figure_table_read("fuzz.tsv", text, "bv", NULL);
    for (guint i = 0; rows && i < rows->len; i++)
        g_assert_true(g_utf8_validate(g_array_index(rows, MusterTableRow, i).file, -1, NULL));
    return 0;
}
