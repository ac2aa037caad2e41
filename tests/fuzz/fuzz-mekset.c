#include "fuzz.h"

#include "engine/library/pictures/mekset.h"

/* Every file that it includes is the input again. */
static GBytes *read_input(const char *name, gpointer input)
{
    return g_bytes_ref(input);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_autoptr(Mekset) mekset = mekset_new();
    mekset_add(mekset, "mekset.txt", read_input, input);
    const char *pictures[] = {mekset_exact(mekset, "Tern A"), mekset_chassis(mekset, "Tern"),
                              mekset_default(mekset, NULL)};
    for (gsize i = 0; i < G_N_ELEMENTS(pictures); i++)
        g_assert_true(!pictures[i] || g_utf8_validate(pictures[i], -1, NULL));
    return 0;
}
