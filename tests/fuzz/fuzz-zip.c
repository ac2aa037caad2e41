#include "fuzz.h"

#include "engine/base/zip.h"

#define LIMIT 65536

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_autoptr(Zip) zip = zip_new(input, NULL);
    for (guint member = 0; zip && member < zip_count(zip); member++) {
        g_assert_nonnull(zip_member_name(zip, member));
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) bytes = zip_read(zip, member, LIMIT, &error);
        g_assert_true(bytes ? !error && g_bytes_get_size(bytes) <= LIMIT : error != NULL);
    }
    return 0;
}
