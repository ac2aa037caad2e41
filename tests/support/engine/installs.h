/* Makes small MegaMek installs in the running test's scratch folder. Every path is relative to that. */
#pragma once

#include <muster/library.h>

/* The .mtf of a sample Mek under another name. EXTRA_LINES may be NULL. Caller frees. */
char *test_install_mek_text(const char *chassis, const char *model, const char *extra_lines);

void test_install_write(const char *path, const char *text);
void test_install_write_mek(const char *path, const char *chassis, const char *model);
/* MEMBERS is a name, then a text, and so on to a NULL. */
void test_install_write_zip(const char *path, const char *const *members);

/* Opens the install at PATH, which must succeed. */
MusterLibrary *test_install_open(const char *path);
