/* A check of every design, as two tests. */
#pragma once

#include "support/engine/forces.h"

/* The samples are few, so each gets many rounds. */
#define TEST_ROUNDS_FOR_A_SAMPLE 20

typedef void (*TestLibraryCheck)(MusterLibrary *library, int rounds);

static inline void test_check_samples(gconstpointer check)
{
    g_autoptr(MusterLibrary) library = test_open_samples();

    (*(const TestLibraryCheck *)check)(library, TEST_ROUNDS_FOR_A_SAMPLE);
}

static inline void test_check_corpus(gconstpointer check)
{
    g_autoptr(MusterLibrary) library = test_open_corpus_library();

    if (library)
        (*(const TestLibraryCheck *)check)(library, 1);
}

/* Adds PATH/samples and PATH/corpus. */
static inline void test_add_library_check(const char *path, TestLibraryCheck check)
{
    g_autofree char *samples = g_strconcat(path, "/samples", NULL),
                    *corpus = g_strconcat(path, "/corpus", NULL);

    g_test_add_data_func_full(samples, g_memdup2(&check, sizeof check), test_check_samples, g_free);
    g_test_add_data_func_full(corpus, g_memdup2(&check, sizeof check), test_check_corpus, g_free);
}
