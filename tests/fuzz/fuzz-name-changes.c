#include "fuzz.h"

#include "engine/library/index/name-table.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const live[] = {"Tern A", "Auk"};
    g_autoptr(NameTable) table = name_table_new();
    for (guint32 id = 0; id < G_N_ELEMENTS(live); id++)
        name_table_add(table, NAME_OF_DESIGN, live[id], id);
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    name_table_add_changes(table, input, NULL);

    /* No rename takes the name of a live design. */
    for (guint32 id = 0; id < G_N_ELEMENTS(live); id++) {
        const NameSlot *slot = name_table_find(table, NAME_OF_DESIGN, live[id]);
        g_assert_true(slot && slot->id == id && slot->namesakes == 0);
    }
    return 0;
}
