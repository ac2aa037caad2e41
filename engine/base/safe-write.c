/* Replaces files. GIO's own replacement is not used, because it falls back on writing in place
 * for a link, a read-only folder or another owner's file. */
#include "config.h"

#include "safe-write.h"
#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/xattr.h>
#include <unistd.h>

#define MAX_LINKS 40
/* The kernel's limit on a list of extended attributes, and on the value of one. */
#define MAX_XATTR_SIZE (64 * 1024)

/* Unlike realpath, this also reaches a target that does not exist yet. */
static char *follow_links(const char *path)
{
    char *followed = g_strdup(path);
    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *target = g_file_read_link(followed, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(followed);
        g_free(followed);
        followed = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return followed;
}

/* The functions that return an int give 0, or the errno of their failure. */

static int write_all(int descriptor, GBytes *bytes)
{
    gsize length;
    const char *data = text_of_bytes(bytes, &length);
    while (length > 0) {
        gssize written = write(descriptor, data, length);
        if (written < 0 && errno != EINTR)
            return errno;
        data += MAX(written, 0);
        length -= MAX(written, 0);
    }
    return 0;
}

static int close_after(int descriptor, int failure)
{
    return close(descriptor) != 0 && failure == 0 ? errno : failure;
}

static int write_to_stream(const char *path, GBytes *bytes)
{
    int descriptor = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
    return descriptor < 0 ? errno : close_after(descriptor, write_all(descriptor, bytes));
}

/* Access control lists are among these. */
static void copy_extended_attributes(const char *path, int descriptor)
{
    g_autofree char *names = g_malloc(MAX_XATTR_SIZE), *value = g_malloc(MAX_XATTR_SIZE);
    gssize length = listxattr(path, names, MAX_XATTR_SIZE);
    for (gssize at = 0; at < length; at += (gssize)strlen(names + at) + 1) {
        gssize size = getxattr(path, names + at, value, MAX_XATTR_SIZE);
        if (size >= 0)
            fsetxattr(descriptor, names + at, value, size, 0);
    }
}

/* As far as it is allowed: only root can give a file away, and some file systems keep no permissions. */
static void copy_permissions(const char *path, const struct stat *status, int descriptor)
{
    if (fchown(descriptor, status->st_uid, status->st_gid) != 0 &&
        fchown(descriptor, -1, status->st_gid) != 0)
        g_debug("%s passes to a new owner and group", path);
    copy_extended_attributes(path, descriptor);
    fchmod(descriptor, status->st_mode & ALLPERMS);
}

/* Fills in the name of TEMPORARY, and leaves nothing there on failure. OLD is NULL for a new file. */
static int write_beside(char *temporary, const char *path, const struct stat *old, GBytes *bytes)
{
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
    if (descriptor < 0)
        return errno;
    int failure = write_all(descriptor, bytes);
    if (old)
        copy_permissions(path, old, descriptor);
    if (failure == 0 && fsync(descriptor) != 0 && errno != EINVAL && errno != ENOSYS)
        failure = errno;
    failure = close_after(descriptor, failure);
    if (failure != 0)
        g_unlink(temporary);
    return failure;
}

/* Makes the rename outlast a power cut. The file is whole either way, so a failure is not reported. */
static void flush_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

static gboolean report(GFile *file, int failure, GError **error)
{
    if (failure == 0)
        return TRUE;
    g_autofree char *name = g_file_get_parse_name(file);
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(failure), _("Cannot write %s: %s"), name,
                g_strerror(failure));
    return FALSE;
}

static gboolean replace(GFile *file, const struct stat *old, GBytes *bytes, const WriteGuard *guard,
                        GError **error)
{
    g_autofree char *path = follow_links(g_file_peek_path(file));
    if (old && faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
        return report(file, errno, error);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(folder, ".muster-XXXXXX", NULL);
    if (!report(file, write_beside(temporary, path, old, bytes), error))
        return FALSE;

    if (guard && !guard->allows(file, guard->data, error)) {
        g_unlink(temporary);
        return FALSE;
    }
    if (g_rename(temporary, path) != 0) {
        int failure = errno;
        g_unlink(temporary);
        return report(file, failure, error);
    }
    flush_folder(folder);
    return TRUE;
}

gboolean safe_write_guarded(GFile *file, GBytes *bytes, const WriteGuard *guard, GError **error)
{
    const char *path = g_file_peek_path(file);
    if (!path)
        return report(file, ENOTSUP, error);
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? replace(file, NULL, bytes, guard, error) : report(file, errno, error);
    if (!S_ISREG(old.st_mode))
        return report(file, write_to_stream(path, bytes), error);
    return replace(file, &old, bytes, guard, error);
}

gboolean muster_safe_write(GFile *file, GBytes *bytes, GError **error)
{
    return safe_write_guarded(file, bytes, NULL, error);
}
