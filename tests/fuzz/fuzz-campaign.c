/* The input is the body of an exported campaign, which gets a true checksum so that it is looked into. */
#include "fuzz.h"

#include <muster/campaign.h>
#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *checksum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, data, size);
    GString *file = g_string_new(NULL);
    g_string_printf(file, "Muster campaign 1\n%s\n", checksum);
    g_autoptr(GBytes) bytes =
        g_string_free_to_bytes(g_string_append_len(file, (const char *)data, (gssize)size));
    g_autofree char *folder = g_dir_make_tmp("muster-fuzz-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "store", NULL);
    MusterStore *store = muster_store_open(path, NULL);

    /* Whatever is taken comes out as it went in. */
    int id = muster_campaign_unpack(store, bytes, "input", NULL);
    g_autoptr(GBytes) packed = id ? muster_campaign_pack(store, id, NULL) : NULL;
    g_assert_true(!id || g_bytes_equal(packed, bytes));
    muster_store_free(store);
    remove(path);
    remove(folder);
    return 0;
}
