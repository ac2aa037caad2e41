/* Filters written as "type=mek tons=50:". An underscore in a value may stand for a space. */
#pragma once

#include <muster/filter.h>

/* Asserts that each term is taken. Caller frees. */
MusterFilter *test_filter_new(MusterLibrary *library, const char *terms);
/* The first word of each result's chassis, parted by spaces. Caller frees. */
char *test_filter_list(MusterFilter *filter);
/* Asserts that there is such a design. It belongs to the library. */
const MusterEntry *test_entry_named(MusterLibrary *library, const char *name);
/* Every design of LIBRARY, by its `file`. Caller frees. */
GHashTable *test_entries_by_file(MusterLibrary *library);
