#pragma once

#include "fuzz.h"

/* Reads DATA as a design file of that name, and asserts that what comes of it is sound. */
void fuzz_design(const char *file_name, const uint8_t *data, size_t size);
