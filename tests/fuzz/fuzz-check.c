/* Any bytes can be checked. Every fix changes them and undoes; safe ones come to an end and break nothing. */
#include "fuzz.h"

#include <muster/check.h>

#define MAX_FINDINGS_TRIED 12

static void undo_to(MusterDocument *document, GBytes *original)
{
    g_assert_true(muster_document_undo(document));
    g_autoptr(GBytes) undone = muster_document_dup_bytes(document);
    g_assert_true(g_bytes_equal(undone, original));
}

/* False once there is no finding at POSITION. */
static bool try_last_fix(MusterForce *force, int position, GBytes *original)
{
    g_autoptr(MusterFindings) findings = muster_check_force(force, NULL);
    const MusterFinding *finding = muster_findings_get(findings, position);

    if (!finding)
        return false;
    g_assert_true(g_utf8_validate(finding->message, -1, NULL));
    if (finding->fix_count > 0 &&
        muster_check_fix(force, findings, finding->fixes[finding->fix_count - 1], NULL))
        undo_to(muster_force_document(force), original);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static MusterLibrary *library;
    if (!library)
        library = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(MusterDocument) document = muster_document_new(bytes, NULL, NULL);
    if (!document)
        return 0;
    g_autoptr(MusterForce) force = muster_force_new(document, library, MUSTER_EDITION_051);
    bool well_formed = !muster_document_problem(document);
    int units = muster_force_unit_count(force);

    for (int i = 0; i < MAX_FINDINGS_TRIED && try_last_fix(force, i, bytes);)
        i++;
    if (muster_check_fix_all(force, NULL) <= 0)
        return 0;
    g_assert_true(!well_formed ||
                  (!muster_document_problem(document) && muster_force_unit_count(force) == units));
    g_assert_cmpint(muster_check_fix_all(force, NULL), ==, 0);
    undo_to(document, bytes);
    return 0;
}
