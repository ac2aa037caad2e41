/* Any list can be read as a force, edited and undone. */
#include "fuzz.h"

#include <muster/force-edit.h>
#include <muster/network.h>

static void edit(MusterForce *force, int unit)
{
    static const char *const settings[][2] = {
        {"gunnery", "2"},        {"ability.sniper", "yes"}, {"strip", "ammunition"},
        {"destroyed.RT", "yes"}, {"repair", "all"},         {"link", "0"},
        {"lance", "A"},
    };
    const MusterLance *lance = muster_force_unit(force, unit)->lance;

    if (lance)
        muster_force_ungroup(force, lance->id, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(settings); i++)
        muster_force_set(force, unit, settings[i][0], settings[i][1], NULL);
    muster_force_duplicate(force, &unit, 1, NULL, NULL);
    muster_force_remove(force, &unit, 1, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static MusterLibrary *samples;
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(MusterDocument) document = muster_document_new(bytes, NULL, NULL);

    if (!document)
        return 0;
    if (!samples)
        samples = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    g_autoptr(MusterForce) force = muster_force_new(document, samples, size % MUSTER_EDITION_COUNT);
    int total = muster_force_totals(force).bv;

    for (int i = 0; i < MIN(muster_force_unit_count(force), 4); i++)
        edit(force, i);
    while (muster_document_undo(document))
        continue;
    g_autoptr(GBytes) undone = muster_document_dup_bytes(document);
    g_assert_true(g_bytes_equal(undone, bytes));
    g_assert_cmpint(muster_force_totals(force).bv, ==, total);
    return 0;
}
