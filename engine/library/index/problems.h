/* What is wrong with an install's designs, and how the index keeps it. */
#pragma once

#include <muster/library.h>

/* An array that owns each MusterLibraryProblem put in it. */
GPtrArray *problems_new(void);

MusterLibraryProblem *problem_new_unreadable(const char *file, const GError *cause);
MusterLibraryProblem *problem_new_duplicate(const MusterEntry *hidden, const MusterEntry *used);

/* Only unreadable files are kept: duplicates follow from the entries. */
GBytes *problems_pack(const GPtrArray *problems);
GPtrArray *problems_unpack(GBytes *packed);
