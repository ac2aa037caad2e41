/* A plain Mek for tests to vary: 50 tons, a 250 fusion engine (walk 5, run 8), 10 single heat sinks, 100
 * points of armour and nothing else. Its defensive rating is 399.5 x 1.3, and its offensive rating 50 x 1.37.
 */
#pragma once

#include <muster/design-reader.h>

/* MusterMekLocation, short enough for a table. */
enum {
    HD,
    CT,
    RT,
    LT,
    RA,
    LA,
    RL,
    LL,
    CL
};

typedef struct {
    const char *header;                     /* keyed lines, which replace the plain Mek's own */
    const char *gear[MUSTER_MAX_LOCATIONS]; /* slot lines that follow each location's systems */
} TestMek;

/* Caller frees. */
char *test_mek_text(const TestMek *mek);
/* Asserts that it reads. Caller unrefs. */
MusterDesign *test_mek_read(const TestMek *mek);
/* The first mount of the item with that name. Asserts that there is one. */
int test_find_mount(const MusterDesign *design, const char *name);

#define TEST_MEK(...) (&(const TestMek){__VA_ARGS__})
#define TIMES_2(line) line "\n" line "\n"
#define TIMES_3(line) TIMES_2(line) line "\n"
#define TIMES_5(line) TIMES_3(line) TIMES_2(line)
