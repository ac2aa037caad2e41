/* The entry point of every fuzzer, called by libFuzzer or by the corpus replayer. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
