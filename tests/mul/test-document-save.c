#include "documents.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <muster/draft.h>
#include <muster/safe-write.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define OLD "<unit version='1'/>"
#define NEW "<unit version='2'/>"
#define THEIRS "<unit version='3'/>"
#define NOBODY 65534

static MusterDocument *open_and_edit(const char *path)
{
    MusterDocument *document = open_path(path);
    set(document, "unit", "version", "2");
    return document;
}

static void save(MusterDocument *document, const char *path, MusterSaveFlags flags)
{
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    g_autoptr(GError) error = NULL;
    muster_document_save(document, file, flags, &error);
    g_assert_no_error(error);
    g_assert_false(muster_document_is_modified(document));
}

static void assert_save_fails(MusterDocument *document, GFile *file, GQuark domain, int code)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(muster_document_save(document, file, MUSTER_SAVE_DEFAULT, &error));
    g_assert_error(error, domain, code);
    g_assert_nonnull(strstr(error->message, ".mul"));
    g_assert_true(muster_document_is_modified(document));
}

static int count_entries(const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    int count = 0;
    while (g_dir_read_name(entries))
        count++;
    return count;
}

static void assert_alone(const char *path, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(path);
    assert_file(path, text);
    g_assert_cmpint(count_entries(folder), ==, 1);
}

static void test_modified(void)
{
    g_autofree char *path = test_scratch_file("a.mul", OLD);
    g_autoptr(MusterDocument) document = open_and_edit(path);
    save(document, NULL, MUSTER_SAVE_DEFAULT);
    assert_alone(path, NEW);
    muster_document_undo(document);
    g_assert_true(muster_document_is_modified(document));
    muster_document_redo(document);
    g_assert_false(muster_document_is_modified(document));
    muster_document_undo(document);
    set(document, "unit", "version", "4");
    g_assert_true(muster_document_is_modified(document));

    g_autofree char *other = test_scratch_path("b.mul");
    save(document, other, MUSTER_SAVE_DEFAULT);
    g_assert_cmpstr(muster_document_name(document), ==, "b.mul");
    assert_file(path, NEW);
}

static void test_permissions_and_links(void)
{
    g_autofree char *path = test_scratch_file("real/a.mul", OLD);
    g_autofree char *near = test_scratch_path("near.mul"), *far = test_scratch_path("far.mul");
    g_assert_cmpint(symlink("real/a.mul", near) | symlink(near, far) | chmod(path, 0646), ==, 0);
    gboolean given_away = chown(path, NOBODY, NOBODY) == 0;
    g_autoptr(MusterDocument) document = open_and_edit(far);
    save(document, NULL, MUSTER_SAVE_DEFAULT);
    assert_alone(path, NEW);
    struct stat status;
    g_assert_cmpint(stat(path, &status), ==, 0);
    g_assert_cmpint(status.st_mode & ALLPERMS, ==, 0646);
    g_assert_cmpuint(status.st_uid, ==, given_away ? NOBODY : getuid());

    g_unlink(path);
    save(document, NULL, MUSTER_SAVE_DEFAULT);
    assert_alone(path, NEW);
    g_assert_true(g_file_test(near, G_FILE_TEST_IS_SYMLINK) && g_file_test(far, G_FILE_TEST_IS_SYMLINK));
}

/* The change keeps the file's size and time, so only its content gives it away. */
static void test_changed_elsewhere(void)
{
    g_autofree char *path = test_scratch_file("real/a.mul", OLD), *link = test_scratch_path("link.mul");
    g_autoptr(MusterDocument) document = open_and_edit(path);
    struct stat status;
    g_assert_cmpint(stat(path, &status) | symlink(path, link), ==, 0);
    g_assert_false(muster_document_changed_on_disk(document));
    g_free(test_scratch_file("real/a.mul", THEIRS));
    g_assert_cmpint(utimensat(AT_FDCWD, path, (struct timespec[]){status.st_atim, status.st_mtim}, 0), ==, 0);

    g_assert_true(muster_document_changed_on_disk(document));
    g_autoptr(GFile) other_name = g_file_new_for_path(link);
    assert_save_fails(document, NULL, MUSTER_ERROR, MUSTER_ERROR_CHANGED);
    assert_save_fails(document, other_name, MUSTER_ERROR, MUSTER_ERROR_CHANGED);
    assert_alone(path, THEIRS);
    save(document, NULL, MUSTER_SAVE_OVERWRITE);
    assert_alone(path, NEW);
    g_assert_false(muster_document_changed_on_disk(document));
}

static void test_pipe(void)
{
    g_autofree char *path = test_scratch_path("pipe");
    g_assert_cmpint(mkfifo(path, 0600), ==, 0);
    int reader = open(path, O_RDONLY | O_NONBLOCK);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = bytes_of(NEW);
    g_assert_true(muster_safe_write(file, bytes, NULL));
    char text[sizeof NEW] = "";
    g_assert_cmpint(read(reader, text, sizeof text), ==, strlen(NEW));
    g_assert_cmpstr(text, ==, NEW);
    close(reader);
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

static void test_async(void)
{
    g_autofree char *path = test_scratch_file("a.mul", OLD);
    g_autoptr(MusterDocument) document = open_and_edit(path);
    g_autoptr(GAsyncResult) result = NULL;
    muster_document_save_async(document, NULL, MUSTER_SAVE_DEFAULT, keep_result, &result);
    set(document, "unit", "version", "meanwhile");
    g_assert_true(muster_document_is_saving(document));
    assert_save_fails(document, NULL, G_IO_ERROR, G_IO_ERROR_PENDING);
    while (!result)
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(muster_document_save_finish(result, NULL));
    assert_alone(path, NEW);
    g_assert_true(muster_document_is_modified(document));
    muster_document_undo(document);
    g_assert_false(muster_document_is_modified(document));
}

/* Each fault happens in a second run of this program, which has the file open and edited. */

static void limit_file_size(void (*on_excess)(int))
{
    signal(SIGXFSZ, on_excess);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, 8}), ==, 0);
}

static void die(int signal_number)
{
    raise(SIGKILL);
}

/* Root may write anywhere. */
static void become_ordinary(void)
{
    if (geteuid() == 0)
        g_assert_true(setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
}

static int suffer(const char *fault, const char *path)
{
    MusterDocument *document = open_and_edit(path);
    if (g_str_equal(fault, "full-disk")) {
        limit_file_size(SIG_IGN);
        assert_save_fails(document, NULL, G_IO_ERROR, G_IO_ERROR_FAILED);
    } else if (g_str_equal(fault, "kill-in-mid-save")) {
        limit_file_size(die);
        save(document, NULL, MUSTER_SAVE_DEFAULT);
    } else if (g_str_equal(fault, "no-permission")) {
        become_ordinary();
        g_assert_false(muster_document_changed_on_disk(document));
        g_assert_cmpint(access(path, R_OK), ==, 0);
        assert_save_fails(document, NULL, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
    } else if (g_str_equal(fault, "closed-folder")) {
        g_autofree char *folder = g_path_get_dirname(path);
        g_autoptr(GFile) file = g_file_new_for_path(path);
        g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
        g_assert_cmpint(muster_file_type(file), ==, G_FILE_TYPE_REGULAR);
        g_assert_cmpint(chmod(folder, 0), ==, 0);
        become_ordinary();
        g_assert_cmpint(muster_file_type(file), ==, G_FILE_TYPE_UNKNOWN);
        assert_save_fails(document, NULL, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
    } else {
        MusterDraft *draft = muster_draft_new();
        muster_draft_write(draft, document);
        g_assert_true(muster_draft_flush(draft, NULL));
        die(0);
    }
    _exit(0);
}

static void run_fault(const char *fault, const char *path, gboolean is_fatal)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    const char *argv[] = {program, "--suffer", fault, path, NULL};
    g_auto(GStrv) environment =
        g_environ_setenv(g_get_environ(), "XDG_STATE_HOME", g_get_user_state_dir(), TRUE);
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (char **)argv, environment, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                               NULL, &status, NULL));
    if (is_fatal)
        g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    else
        g_assert_cmpint(status, ==, 0);
}

static void test_full_disk(void)
{
    g_autofree char *path = test_scratch_file("a.mul", OLD);
    run_fault("full-disk", path, FALSE);
    assert_alone(path, OLD);
}

static void test_kill_in_mid_save(void)
{
    g_autofree char *path = test_scratch_file("a.mul", OLD);
    run_fault("kill-in-mid-save", path, TRUE);
    assert_file(path, OLD);
}

/* Outside the scratch folder and the private TMPDIR of newer GLib, which an ordinary user could not enter. */
static void assert_refused_with_modes(mode_t folder_mode, mode_t file_mode)
{
    g_autofree char *folder = g_mkdtemp(g_strdup(P_tmpdir "/muster-XXXXXX"));
    g_autofree char *path = g_build_filename(folder, "a.mul", NULL);
    g_assert_true(g_file_set_contents(path, OLD, -1, NULL));
    g_assert_cmpint(chmod(path, file_mode) | chmod(folder, folder_mode), ==, 0);
    run_fault("no-permission", path, FALSE);
    assert_alone(path, OLD);
    g_assert_true(chmod(folder, 0700) == 0 && g_unlink(path) == 0 && g_rmdir(folder) == 0);
}

static void test_read_only(void)
{
    assert_refused_with_modes(0555, 0666);
    assert_refused_with_modes(0777, 0444);
}

static void test_closed_folder(void)
{
    g_autofree char *path = test_scratch_file("closed/a.mul", OLD), *folder = g_path_get_dirname(path);
    run_fault("closed-folder", path, FALSE);
    g_assert_cmpint(chmod(folder, 0700), ==, 0);
    assert_alone(path, OLD);
}

static guint count_orphans(void)
{
    g_autoptr(GPtrArray) orphans = muster_draft_list_orphans();
    return orphans->len;
}

static void test_recovery(void)
{
    g_autofree char *path = test_scratch_file("a.mul", OLD);
    run_fault("crash", path, TRUE);
    g_autoptr(GPtrArray) orphans = muster_draft_list_orphans();
    g_assert_cmpuint(orphans->len, ==, 1);
    g_assert_cmpuint(count_orphans(), ==, 0);
    MusterDraft *draft = orphans->pdata[0];
    g_assert_cmpstr(muster_draft_name(draft), ==, "a.mul");
    g_assert_cmpstr(g_file_peek_path(muster_draft_file(draft)), ==, path);
    g_assert_cmpint(g_get_real_time() / G_USEC_PER_SEC - g_date_time_to_unix(muster_draft_time(draft)), <,
                    600);

    g_autoptr(MusterDocument) document = muster_draft_restore(draft, NULL);
    assert_text(document, NEW);
    g_free(test_scratch_file("a.mul", THEIRS));
    assert_save_fails(document, NULL, MUSTER_ERROR, MUSTER_ERROR_CHANGED);
    g_free(test_scratch_file("a.mul", OLD));
    save(document, NULL, MUSTER_SAVE_DEFAULT);
    assert_file(path, NEW);

    muster_draft_discard(draft);
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "muster", "drafts", NULL);
    g_assert_cmpint(count_entries(folder), ==, 0);
}

static void test_drafts(void)
{
    g_autoptr(MusterDocument) document = open_text(OLD);
    MusterDraft *kept = muster_draft_new(), *discarded = muster_draft_new();
    muster_draft_write(kept, document);
    muster_draft_write(discarded, document);
    set(document, "unit", "version", "2");
    muster_draft_write(kept, document);
    g_assert_true(muster_draft_flush(kept, NULL));
    g_assert_cmpuint(count_orphans(), ==, 0);
    muster_draft_discard(discarded);
    muster_draft_free(discarded);
    muster_draft_free(kept);

    g_autofree char *damaged = g_build_filename(g_get_user_state_dir(), "muster", "drafts", "x.draft", NULL);
    g_assert_true(g_file_set_contents(damaged, "no draft", -1, NULL));
    g_autoptr(GPtrArray) orphans = muster_draft_list_orphans();
    g_assert_cmpuint(orphans->len, ==, 1);
    g_autoptr(MusterDocument) restored = muster_draft_restore(orphans->pdata[0], NULL);
    assert_text(restored, NEW);
    g_assert_null(muster_document_file(restored));
    g_assert_true(muster_document_is_modified(restored));
}

int main(int argc, char **argv)
{
    if (argc == 4 && g_str_equal(argv[1], "--suffer"))
        return suffer(argv[2], argv[3]);
    test_init(&argc, &argv);
    g_test_add_func("/save/modified", test_modified);
    g_test_add_func("/save/permissions-and-links", test_permissions_and_links);
    g_test_add_func("/save/changed-elsewhere", test_changed_elsewhere);
    g_test_add_func("/save/pipe", test_pipe);
    g_test_add_func("/save/async", test_async);
    g_test_add_func("/save/full-disk", test_full_disk);
    g_test_add_func("/save/kill-in-mid-save", test_kill_in_mid_save);
    g_test_add_func("/save/read-only", test_read_only);
    g_test_add_func("/save/closed-folder", test_closed_folder);
    g_test_add_func("/draft/recovery", test_recovery);
    g_test_add_func("/draft/ownership", test_drafts);
    return g_test_run();
}
