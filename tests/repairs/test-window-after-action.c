/* The review of a match, on the corpus's records and install. */
#include "support/command.h"
#include "support/window/after-action.h"

static void review(const char *name, const TestAfterAction *expected)
{
    g_autofree char *root = test_corpus_path("installs/0.50"), *path = root ? test_corpus_path(name) : NULL;
    if (!path)
        return;
    g_autofree char *record = test_read_file(path);
    g_setenv("MUSTER_LIBRARY", root, TRUE);
    test_review_after_action(record, expected);
}

static void test_after_action(void)
{
    review("cases/after-action.mul",
           &(TestAfterAction){"Trebuchet TBT-5N",
                              "Griffin GRF-1N",
                              "Crab CRB-20",
                              {"Survivors", "Salvage", "Devastated", "Ada Okoro, 1 wound · 1 kill",
                               "Tomas Reyl, dead", "PPC, right arm", "picked up by Trebuchet TBT-5N",
                               "Crab CRB-20 (Raiders), by Centurion CN9-A", "14 rounds", "24 points"},
                              1});
}

static void test_record_with_unknown_designs(void)
{
    review("real/v1337-post-match-record.mul",
           &(TestAfterAction){"Atlas III AS7-D2",
                              "Rifleman RFL-5D",
                              "Avatar AV1-O Redline",
                              {"Survivors", "Allies", "Salvage", "Devastated", "3 kills",
                               "New frame, left arm", "no design named “Avatar AV1-O Redline”",
                               "no design named “Flashman FLS-8K (Blueshift)”"},
                              1});
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/after-action/case", test_after_action);
    g_test_add_func("/window/after-action/record-with-unknown-designs", test_record_with_unknown_designs);
    return g_test_run();
}
