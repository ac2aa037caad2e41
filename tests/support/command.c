#include "command.h"

#include <stdlib.h>
#include <sys/wait.h>

char *test_source_path(const char *relative)
{
    return g_test_build_filename(G_TEST_DIST, "..", relative, NULL);
}

char *test_read_file(const char *path)
{
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

static char **dup_environment(void)
{
    g_autofree char *samples = test_source_path("data/sample");
    char **environment = g_environ_setenv(g_get_environ(), "MUSTER_LIBRARY", samples, TRUE);
    environment = g_environ_setenv(environment, "HOME", g_get_home_dir(), TRUE);
    environment = g_environ_setenv(environment, "XDG_CACHE_HOME", g_get_user_cache_dir(), TRUE);
    environment = g_environ_setenv(environment, "XDG_CONFIG_HOME", g_get_user_config_dir(), TRUE);
    environment = g_environ_setenv(environment, "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
    return g_environ_setenv(environment, "XDG_STATE_HOME", g_get_user_state_dir(), TRUE);
}

TestRun *test_cli(const char *first, ...)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    va_list words;
    va_start(words, first);
    for (const char *word = first; word; word = va_arg(words, const char *))
        g_strv_builder_add(builder, word);
    va_end(words);

    g_auto(GStrv) list = g_strv_builder_end(builder);
    return test_cli_words((const char *const *)list);
}

TestRun *test_cli_words(const char *const *words)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, g_test_get_filename(G_TEST_BUILT, "..", "app", "cli", "muster-cli", NULL));
    g_strv_builder_addv(builder, (const char **)words);

    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_auto(GStrv) environment = dup_environment();
    g_autoptr(GError) error = NULL;
    TestRun *run = g_new0(TestRun, 1);
    int outcome = 0;
    g_spawn_sync(NULL, argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &run->out, &run->err, &outcome,
                 &error);
    g_assert_no_error(error);
    /* A sanitizer's exit status could pass for the program's own. */
    if (!WIFEXITED(outcome) || strstr(run->err, "Sanitizer") || strstr(run->err, "CRITICAL"))
        g_error("muster-cli %s broke: %s", *words, run->err);
    run->status = WEXITSTATUS(outcome);
    return run;
}

TestRun *test_run_new(char *out)
{
    TestRun *run = g_new0(TestRun, 1);
    run->out = out;
    run->err = g_strdup("");
    return run;
}

void test_run_free(TestRun *run)
{
    g_clear_pointer(&run->json, json_node_unref);
    g_free(run->out);
    g_free(run->err);
    g_free(run);
}

void test_run_expect(const TestRun *run, int status)
{
    if (run->status != status)
        g_error("exit status %d, not %d: %s%s", run->status, status, run->err, run->out);
}

JsonNode *test_run_node(TestRun *run, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (!run->json)
        run->json = json_from_string(run->out, &error);
    g_assert_no_error(error);

    JsonNode *node = run->json;
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);
    for (char **step = steps; node && *step; step++) {
        if (JSON_NODE_HOLDS_ARRAY(node))
            node = json_array_get_element(json_node_get_array(node), strtoul(*step, NULL, 10));
        else
            node = json_object_get_member(json_node_get_object(node), *step);
    }
    if (!node)
        g_error("no “%s” in: %s%s", path, run->err, run->out);
    return node;
}

gint64 test_run_int(TestRun *run, const char *path)
{
    return json_node_get_int(test_run_node(run, path));
}

const char *test_run_text(TestRun *run, const char *path)
{
    return json_node_get_string(test_run_node(run, path));
}

guint test_run_length(TestRun *run, const char *path)
{
    return json_array_get_length(json_node_get_array(test_run_node(run, path)));
}
