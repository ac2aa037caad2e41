#include "fuzz.h"

#include "engine/library/archive.h"

#define LIMIT 65536

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_autoptr(Archive) archive = archive_new(input, NULL);
    for (guint member = 0; archive && member < archive_count(archive); member++) {
        g_assert_nonnull(archive_name(archive, member));
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) bytes = archive_read(archive, member, LIMIT, &error);
        g_assert_true(bytes ? !error && g_bytes_get_size(bytes) <= LIMIT : error != NULL);
    }
    return 0;
}
