/* Any bytes load, come back the same, read without fault, and take the mends proposed for them. */
#include "../support/engine/lossless.h"
#include "fuzz.h"

#include <muster/text-diff.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(MusterDocument) document = muster_document_new(bytes, NULL, NULL);
    if (!document)
        return 0;
    const MusterProblem *problem = muster_document_problem(document);
    g_assert_true(!problem || !g_str_equal(problem->cause, "Its tags cannot be told apart"));

    g_autoptr(GArray) splices = muster_document_propose_mends(document);
    muster_document_begin(document, "mend");
    muster_document_splice(document, (MusterSplice *)splices->data, splices->len);
    muster_document_commit(document, NULL);
    g_assert_cmpstr(test_find_stale_index(document), ==, NULL);

    g_autoptr(GBytes) saved = muster_document_dup_saved_source(document);
    g_autoptr(GBytes) mended = muster_document_dup_source(document);
    g_autoptr(GArray) hunks = muster_text_diff(saved, mended, 1);
    g_assert_true(g_bytes_equal(saved, mended) == (hunks->len == 0));

    muster_document_undo(document);
    g_autoptr(GBytes) undone = muster_document_dup_bytes(document);
    g_assert_true(g_bytes_equal(undone, bytes));
    return 0;
}
