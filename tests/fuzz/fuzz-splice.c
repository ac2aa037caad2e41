/* Edits keep any well-formed document so, keep its index true, and undo exactly. */
#include "../support/engine/lossless.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(MusterDocument) document = muster_document_new(bytes, NULL, NULL);
    if (document && !muster_document_problem(document))
        g_assert_cmpstr(test_find_inexact_undo(document, g_bytes_hash(bytes), 8, test_edit_at_random, NULL),
                        ==, NULL);
    return 0;
}
