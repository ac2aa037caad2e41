/* A design's single allocation: the MusterDesign, its construction, then each section. */
#pragma once

#include "engine/construction/construction.h"
#include <glib.h>

/* Copies the parts, of which any section may be NULL. Caller unrefs. */
MusterDesign *storage_assemble(const MusterDesign *design, const MusterConstruction *construction,
                               GByteArray *const sections[SECTION_COUNT]);
