/* Feeds each file of a corpus folder to a fuzzer, so that the corpus runs as an ordinary test. */
#include "fuzz.h"

#include <glib.h>

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 2);
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) corpus = g_dir_open(argv[1], 0, &error);
    g_assert_no_error(error);

    int replayed = 0;
    for (const char *name; (name = g_dir_read_name(corpus)); replayed++) {
        g_autofree char *path = g_build_filename(argv[1], name, NULL);
        g_autofree char *input = NULL;
        gsize size = 0;
        g_assert_true(g_file_get_contents(path, &input, &size, NULL));
        /* An exact copy, so that reading past the end is caught. */
        g_autofree uint8_t *exact = g_memdup2(input, size);
        LLVMFuzzerTestOneInput(exact ? exact : (const uint8_t *)"", size);
    }
    g_assert_cmpint(replayed, >, 0);
    return 0;
}
