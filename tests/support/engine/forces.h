/* Forces for tests, and seeded edits to them. */
#pragma once

#include <muster/force-edit.h>
#include <muster/network.h>

/* The built-in samples. Caller unrefs. */
MusterLibrary *test_open_samples(void);
/* The corpus's newest install, or NULL after skipping the test. Caller unrefs. */
MusterLibrary *test_open_corpus_library(void);

/* Both are under edition 0.51. Caller unrefs. */
MusterForce *test_force_new(MusterLibrary *library, const char *text);
MusterForce *test_force_load(MusterLibrary *library, const char *path);
/* The text as it would be saved, in UTF-8. Caller frees. */
char *test_force_text(MusterForce *force);

/* Applies "KEY=VALUE" settings, separated by semicolons, and asserts that each is taken. */
void test_force_set(MusterForce *force, int unit, const char *settings);
/* Asserts that a setting is refused with a message that holds WORDS, and that nothing changed. */
void test_force_refuses(MusterForce *force, int unit, const char *setting, const char *words);

/* A condition that a file can record, some way from the unit's present one. Caller frees. */
MusterCondition *test_random_condition(const MusterUnit *unit, GRand *random);

typedef enum {
    TEST_EDITS_IN_PLACE, /* those that keep every unit and link */
    TEST_EDITS_ALL,
} TestEdits;

/* Makes one of the edits that a player can, asserting that it is taken unless it may be impossible. */
void test_force_edit_at_random(MusterForce *force, TestEdits edits, GRand *random);
