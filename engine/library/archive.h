/* A zip file that several threads read at once. */
#pragma once

#include <glib.h>

typedef struct Archive Archive;

/* An archive whose directory is lost, as after a broken download, still gives the members that are whole. */
Archive *archive_open(const char *path, GError **error);
Archive *archive_new(GBytes *contents, GError **error);
void archive_free(Archive *archive);

/* Whether its directory was lost, so that members may be missing. */
gboolean archive_is_salvaged(const Archive *archive);

guint archive_count(const Archive *archive);
/* It belongs to ARCHIVE. Not to be called while another thread reads. */
const char *archive_name(Archive *archive, guint member);

/* A member of at most LIMIT bytes, checked against its CRC. Caller unrefs. */
GBytes *archive_read(Archive *archive, guint member, gsize limit, GError **error);
/* NULL if it is absent or unreadable. Caller unrefs. */
GBytes *archive_read_named(Archive *archive, const char *name, gsize limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_free)
