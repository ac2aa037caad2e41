#include "fuzz.h"

#include "engine/library/pictures/atlas.h"

static void check_place(gpointer original, gpointer place, gpointer unused)
{
    MusterAtlasRegion region;
    g_autofree char *path = atlas_split_place(place, &region);
    g_assert_true(g_str_has_prefix(place, path));
    g_assert_true(region.x >= 0 && region.y >= 0 && (region.width > 0) == (region.height > 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_autoptr(GHashTable) yaml = atlas_read_yaml(input);
    g_autoptr(GHashTable) xml = atlas_read_xml(input);
    g_hash_table_foreach(yaml, check_place, NULL);
    g_hash_table_foreach(xml, check_place, NULL);
    g_autofree char *place = g_strndup((const char *)data, size);
    if (place)
        check_place(NULL, place, NULL);
    return 0;
}
