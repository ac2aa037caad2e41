/* Finds and reads files, whether they are on the disk or are built in. */
#pragma once

#include <gio/gio.h>

/* The most that is read of a table such as mekset.txt or the atlas map. */
#define FILES_MAX_TABLE_BYTES (32 * 1024 * 1024)

/* The file that a name taken from another file stands for, with either kind of slash.
 * NULL if it would lie outside FOLDER. Caller unrefs. */
GFile *files_below(GFile *folder, const char *untrusted);

gboolean files_is_regular(GFile *file);
gboolean files_has_extension(const char *name, const char *extension);

/* The names in FOLDER, sorted; empty if it cannot be read. Caller unrefs. */
GPtrArray *files_list(const char *folder);

/* The whole of a regular file of at most LIMIT bytes. Caller unrefs. */
GBytes *files_read(GFile *file, gsize limit, GError **error);

/* Sets the error for a file of more than LIMIT bytes. */
void files_refuse_size(GError **error, gsize limit);

/* What changes when a file does. */
typedef struct {
    guint64 size, modified, changed;
} FilesStamp;

/* FALSE if there is no such file. */
gboolean files_stamp(const char *path, FilesStamp *stamp);

typedef struct {
    GFile *folder; /* that holds it */
    const char *name;
    const char *path; /* from where the walk began */
    FilesStamp stamp; /* zeros for a sample */
} FilesFound;

typedef struct {
    void (*file)(const FilesFound *found, gpointer data);
    /* The rest may be NULL. */
    gboolean (*skips_folder)(const char *name);
    void (*unreadable_folder)(GFile *folder, const GError *error, gpointer data);
    gpointer data;
    GCancellable *cancellable;
} FilesVisitor;

/* Visits each regular file below FOLDER that is not hidden, by name. It follows links, but enters no folder
 * twice. A FOLDER that does not exist is empty. */
void files_walk(GFile *folder, const FilesVisitor *visitor);

/* The lines of a table, trimmed, without blank lines and # comments. Caller frees. */
GStrv files_table_lines(GBytes *text);
