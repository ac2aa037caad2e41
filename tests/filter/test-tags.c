#include "support/command.h"
#include "support/engine/filters.h"
#include "support/engine/installs.h"
#include "support/support.h"

#include <muster/error.h>

#define HEAD "{\"format\": \"muster-tags\", \"version\": 1, "

static char *dup_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "muster", "tags.json", NULL);
}

static void write_tags(const char *text)
{
    g_autofree char *path = dup_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static gboolean set_tag(MusterTags *tags, const MusterEntry *entry, const char *tag, gboolean present)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    g_ptr_array_add(entries, (gpointer)entry);
    return muster_tags_set(tags, entries, tag, present, NULL);
}

static void assert_tagged(MusterLibrary *library, const char *terms, const char *expected)
{
    g_autoptr(MusterFilter) filter = test_filter_new(library, terms);
    g_autofree char *found = test_filter_list(filter);
    g_assert_cmpstr(found, ==, expected);
}

static void test_two_writers(void)
{
    g_autoptr(MusterLibrary) library = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    g_autoptr(MusterTags) first = muster_tags_open(library, NULL), second = muster_tags_open(library, NULL);
    const MusterEntry *avocet = test_entry_named(library, "Avocet"),
                      *shrew = test_entry_named(library, "Shrew");
    assert_tagged(library, "tag=owned", "");
    g_assert_true(set_tag(first, avocet, " Owned ", TRUE));
    g_assert_true(set_tag(second, shrew, "owned", TRUE));
    g_assert_true(set_tag(first, shrew, "À \"peindre\"", TRUE));
    g_assert_true(set_tag(first, shrew, "OWNED", TRUE));
    g_assert_cmpuint(g_strv_length((GStrv)muster_tags_of(first, shrew)), ==, 2);
    assert_tagged(library, "tag=owned", "Avocet Shrew");
    assert_tagged(library, "tag=owned,a_peindre", "Shrew");

    g_assert_false(set_tag(first, avocet, "a,b", TRUE));
    g_assert_false(set_tag(first, avocet, " ", TRUE));
    g_assert_true(set_tag(second, avocet, "owned", FALSE));
    g_assert_null(muster_tags_of(second, avocet));
    assert_tagged(library, "tag=owned", "Shrew");
}

static void test_new_install(void)
{
    write_tags("\uFEFF" HEAD "\"note\": \"mine\", \"designs\": [{\"chassis\": \"Old Tern\", \"model\": "
               "\"A\", \"tags\": [\"owned\"]},"
               "{\"chassis\": \"Dodo\", \"model\": \"X\", \"tags\": [\"owned\"]}]}");
    test_install_write_mek("mm/data/mekfiles/a.mtf", "Tern", "A");
    test_install_write("mm/data/mekfiles/name_changes.txt", "Old Tern A|Tern A\n");
    g_autoptr(MusterLibrary) library = test_install_open("mm");
    assert_tagged(library, "tag=owned", "Tern");

    g_autoptr(MusterTags) tags = muster_tags_open(library, NULL);
    g_assert_true(set_tag(tags, test_entry_named(library, "Tern"), "owned", FALSE));
    assert_tagged(library, "tag=owned", "");
    g_autofree char *path = dup_path();
    g_autofree char *text = test_read_file(path);
    g_assert_nonnull(strstr(text, "Dodo"));
    g_assert_nonnull(strstr(text, "mine"));
    g_assert_null(strstr(text, "Tern"));
}

static void test_bad_file_is_kept(void)
{
    static const char *const texts[] = {
        "",
        "[]",
        "{\"format\": \"muster-tags\", \"version\": 2, \"designs\": []}",
        HEAD "\"designs\": [{\"chassis\"",
        HEAD "\"designs\": [null]}",
        HEAD "\"designs\": [{\"chassis\": \"A\", \"model\": \"\", \"tags\": [1]}]}",
    };
    g_autoptr(MusterLibrary) library = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    g_autoptr(MusterTags) earlier = muster_tags_open(library, NULL);
    g_autofree char *path = dup_path();
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GError) error = NULL;
        write_tags(texts[i]);
        g_assert_null(muster_tags_open(library, &error));
        g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED);
        g_assert_nonnull(strstr(error->message, "tags.json"));
        g_assert_false(set_tag(earlier, test_entry_named(library, "Avocet"), "owned", TRUE));
        g_autofree char *after = test_read_file(path);
        g_assert_cmpstr(after, ==, texts[i]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/tags/two-writers", test_two_writers);
    g_test_add_func("/tags/new-install", test_new_install);
    g_test_add_func("/tags/bad-file-is-kept", test_bad_file_is_kept);
    return g_test_run();
}
