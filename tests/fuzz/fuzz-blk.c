#include "design-checks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_design("fuzz.blk", data, size);
    return 0;
}
