#include "support.h"

#include <locale.h>
#include <stdio.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib drops its first table of quarks on purpose when that fills up, so the leak checker is not to watch
 * what libraries allocate as they load. The first of these runs before their constructors, and the second
 * after. */
__attribute__((section(".preinit_array"), used)) static void (*const stop_watching)(void) = __lsan_disable;

__attribute__((constructor)) static void start_watching(void)
{
    __lsan_enable();
}

/* GLib gives each test new folder names, and drops the old ones on purpose. */
static void excuse_folder_names(void)
{
    const void *names[] = {g_get_home_dir(),         g_get_user_cache_dir(),    g_get_user_config_dir(),
                           g_get_user_data_dir(),    g_get_user_state_dir(),    g_get_user_runtime_dir(),
                           g_get_system_data_dirs(), g_get_system_config_dirs()};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        __lsan_ignore_object(names[i]);
}

/* A test's verdict is the only sign that it has ended. */
static void print_and_excuse(const char *text)
{
    if (g_str_has_prefix(text, "ok "))
        excuse_folder_names();
    fputs(text, stdout);
    fflush(stdout);
}
#endif

void test_init(int *argc, char ***argv)
{
    setlocale(LC_ALL, "");
    g_unsetenv("MUSTER_LIBRARY");
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
#ifdef __SANITIZE_ADDRESS__
    g_set_print_handler(print_and_excuse);
    excuse_folder_names();
#endif
}

gboolean test_enter_own_process(void)
{
    if (g_test_subprocess())
        return TRUE;
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
    return FALSE;
}

char *test_corpus_find(const char *relative)
{
    const char *tests = g_getenv("G_TEST_SRCDIR");
    g_autofree char *joined = g_build_filename(tests ? tests : "tests", "..", "..", "shared", relative, NULL);
    return g_file_test(joined, G_FILE_TEST_EXISTS) ? g_canonicalize_filename(joined, NULL) : NULL;
}

char *test_corpus_path(const char *relative)
{
    char *path = test_corpus_find(relative);
    if (!path)
        g_test_skip_printf("the corpus is absent: no ../shared/%s", relative);
    return path;
}

char *test_scratch_path(const char *relative)
{
    char *path = g_build_filename(g_get_user_runtime_dir(), "scratch", relative, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    return path;
}

char *test_scratch_file(const char *relative, const char *text)
{
    char *path = test_scratch_path(relative);
    /* This way of writing skips the sync, but GLib 2.74 leaves the end of a longer file in place. */
    remove(path);
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
    return path;
}

gboolean test_make_german_locale(void)
{
    g_autofree char *path = test_scratch_path("locales/" TEST_GERMAN), *folder = g_path_get_dirname(path);
    const char *words[] = {"localedef", "-i", "de_DE", "-f", "UTF-8", path, NULL};
    int outcome = 0;

    if (g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                     NULL, NULL, &outcome, NULL) &&
        g_spawn_check_wait_status(outcome, NULL))
        return g_setenv("LOCPATH", folder, TRUE);
    g_test_skip("localedef cannot make " TEST_GERMAN ": install the locales package");
    return FALSE;
}
