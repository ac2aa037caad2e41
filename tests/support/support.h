/* What every test program needs. */
#pragma once

#include <gio/gio.h>

/* g_test_init with private home, cache and data folders for each test. */
void test_init(int *argc, char ***argv);

/* True in a new process that runs only this test, and false in the old one once that has passed. */
gboolean test_enter_own_process(void);

/* A path in the corpus beside the checkout (../shared), or NULL if it is absent. Caller frees. */
char *test_corpus_find(const char *relative);

/* The same, but skips the running test, saying why, when it returns NULL. */
char *test_corpus_path(const char *relative);

/* A path in the running test's scratch folder, with its parent folders made. Caller frees. */
char *test_scratch_path(const char *relative);

/* Writes TEXT to such a path and returns the path. Caller frees. */
char *test_scratch_file(const char *relative, const char *text);

#define TEST_GERMAN "de_DE.UTF-8"
/* Builds that locale in the scratch folder and points LOCPATH at it. Skips the test if it cannot. */
gboolean test_make_german_locale(void);
