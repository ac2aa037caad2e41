/* Large lists and a large install, for the benchmarks. A seed gives the same list each time. */
#pragma once

#include <muster/library.h>

/* The sizes at which every feature is timed. */
#define TEST_LIST_SIZES    \
    {                      \
        4, 36, 1000, 10000 \
    }
#define TEST_LIST_SIZE_COUNT 4

typedef enum {
    TEST_LIST_PLAIN = 0,       /* one unit in three is damaged */
    TEST_LIST_RECORD = 1 << 0, /* the same units after a match, all damaged */
    TEST_LIST_NO_LANCES = 1 << 1,
    TEST_LIST_FAULTY = 1 << 2, /* one crew in four has a skill that the check corrects */
} TestListFlags;

/* COUNT units of every family that LIBRARY has, with varied crews, in lances within companies. One lance in
 * five is a C3 or C3i network, and one in ten is carriers and troops, if the library has the units for it.
 * The first unit is a Mek. Caller frees. */
char *test_large_list_text(MusterLibrary *library, int count, TestListFlags flags, guint32 seed);

/* Writes such a list to the running test's scratch folder, and returns its path. Caller frees. */
char *test_large_list_file(MusterLibrary *library, int count, TestListFlags flags);

/* Makes an install in the scratch folder that has each design of the one at ROOT ten times: as it is, and
 * under nine other chassis names. It has a copy of that install's pictures and tables. Returns its path.
 * Caller frees. */
char *test_tenfold_install(const char *root);
