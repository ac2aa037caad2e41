/* The SQLite file of an index: checksummed blobs, each under a number.
 *
 * It is written once, under another name, and renamed into place. So two running copies need no lock, and one
 * that has it open is not disturbed when another replaces it. One thread at a time may use it. */
#pragma once

#include <glib.h>

/* Designs are numbered from 0. */
typedef enum {
    INDEX_RULES_VERSION = -1,
    INDEX_FINGERPRINT = -2,
    INDEX_INSTALL_VERSION = -3, /* empty if it has none */
    INDEX_DESIGN_COUNT = -4,
    INDEX_NAMES = -5,
    INDEX_ENTRIES = -6, /* in the order of their names */
    INDEX_PROBLEMS = -7,
    INDEX_SEARCH = -8, /* the packed names of each entry, in that order */
} IndexPart;

typedef struct IndexFile IndexFile;

/* Where the index of the install at ROOT belongs. Caller frees. */
char *index_file_path_for(const char *root);

/* NULL if it cannot be opened. Damage shows only in what is read. */
IndexFile *index_file_open(const char *path);

/* Starts a new index that is to go to PATH, or to stay in memory if that is NULL. */
IndexFile *index_file_create(const char *path, GError **error);
/* A failure is reported by index_file_finish(). */
void index_file_put(IndexFile *file, gint64 key, GBytes *data);
void index_file_put_text(IndexFile *file, gint64 key, const char *text);
/* Puts it in place, and leaves it open for reading. */
gboolean index_file_finish(IndexFile *file, GError **error);

/* An index that was not finished is removed. */
void index_file_free(IndexFile *file);

/* NULL if it is in memory. */
const char *index_file_path(const IndexFile *file);

/* Both are NULL if the blob is missing or damaged. Caller unrefs or frees. */
GBytes *index_file_get(IndexFile *file, gint64 key);
char *index_file_get_text(IndexFile *file, gint64 key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(IndexFile, index_file_free)
