/* Runs the real muster-cli, in the running test's private folders. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct {
    int status;
    char *out, *err;
    JsonNode *json; /* parsed on first use */
} TestRun;

/* The library is the samples, unless --library is among the arguments. */
TestRun *test_cli(const char *first, ...) G_GNUC_NULL_TERMINATED;
/* The same, for a list that ends with NULL. */
TestRun *test_cli_words(const char *const *words);
/* An answer that came another way. Takes over OUT. */
TestRun *test_run_new(char *out);
void test_run_free(TestRun *run);

/* Asserts the exit status, showing what the program said if it differs. */
void test_run_expect(const TestRun *run, int status);

/* What it printed as JSON, at a PATH such as "units/0/bv". Asserts that it is there. Borrowed. */
JsonNode *test_run_node(TestRun *run, const char *path);
gint64 test_run_int(TestRun *run, const char *path);
const char *test_run_text(TestRun *run, const char *path);
guint test_run_length(TestRun *run, const char *path);

/* A path in the checkout, such as "data/sample/sample-force.mul". Caller frees. */
char *test_source_path(const char *relative);
/* Asserts that it can be read. Caller frees. */
char *test_read_file(const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestRun, test_run_free)
