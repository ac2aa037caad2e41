/* The designs of the corpus's installs, read without the library. */
#pragma once

#include <muster/design-reader.h>

typedef struct {
    char *name;
    GBytes *text;
} TestDesignFile;

/* Every ".mtf" or ".blk" in a zip, or anywhere below a folder and in its zips, as TestDesignFile. Caller
 * unrefs. */
GPtrArray *test_load_design_files(const char *path, const char *extension);
/* Asserts that it reads. Caller unrefs. */
MusterDesign *test_read_design_file(const TestDesignFile *file);
