#include "support/engine/forces.h"

#include "support/support.h"

#include <string.h>

MusterLibrary *test_open_samples(void)
{
    g_autoptr(GError) error = NULL;
    MusterLibrary *library = muster_library_open(NULL, NULL, NULL, NULL, &error);

    g_assert_no_error(error);
    return library;
}

MusterLibrary *test_open_corpus_library(void)
{
    g_autofree char *root = test_corpus_path("installs/0.50");
    g_autoptr(GError) error = NULL;
    MusterLibrary *library = root ? muster_library_open(root, NULL, NULL, NULL, &error) : NULL;

    g_assert_no_error(error);
    return library;
}

MusterForce *test_force_new(MusterLibrary *library, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(MusterDocument) document = muster_document_new(bytes, "test.mul", NULL);

    g_assert_nonnull(document);
    return muster_force_new(document, library, MUSTER_EDITION_051);
}

MusterForce *test_force_load(MusterLibrary *library, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterDocument) document = muster_document_load(file, NULL, &error);

    g_assert_no_error(error);
    return muster_force_new(document, library, MUSTER_EDITION_051);
}

char *test_force_text(MusterForce *force)
{
    g_autoptr(GBytes) bytes = muster_document_dup_source(muster_force_document(force));
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);

    return g_strndup(size ? text : "", size);
}

static gboolean apply_setting(MusterForce *force, int unit, const char *setting, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(setting, "=", 2);
    return muster_force_set(force, unit, parts[0], parts[1], error);
}

void test_force_set(MusterForce *force, int unit, const char *settings)
{
    g_auto(GStrv) each = g_strsplit(settings, ";", -1);

    for (char **setting = each; *setting; setting++) {
        g_autoptr(GError) error = NULL;
        if (!apply_setting(force, unit, *setting, &error))
            g_error("%s: %s", *setting, error->message);
    }
}

void test_force_refuses(MusterForce *force, int unit, const char *setting, const char *words)
{
    g_autofree char *before = test_force_text(force);
    g_autoptr(GError) error = NULL;

    g_assert_false(apply_setting(force, unit, setting, &error));
    if (!strstr(error->message, words))
        g_error("%s: “%s” does not say “%s”", setting, error->message, words);
    g_autofree char *after = test_force_text(force);
    g_assert_cmpstr(after, ==, before);
}
