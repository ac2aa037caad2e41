#include "design-checks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_design("fuzz.mtf", data, size);
    return 0;
}
