/* A zip file that several threads read at once. */
#pragma once

#include <glib.h>

typedef struct Zip Zip;

/* A zip whose directory is lost, as after a broken download, still gives the members that are whole. */
Zip *zip_load(const char *path, GError **error);
Zip *zip_new(GBytes *contents, GError **error);
void zip_free(Zip *zip);

/* Whether its directory was lost, so that members may be missing. */
gboolean zip_is_salvaged(const Zip *zip);

guint zip_count(const Zip *zip);
/* It belongs to ZIP. */
const char *zip_member_name(const Zip *zip, guint member);

/* A member of at most LIMIT bytes, checked against its CRC. Caller unrefs. */
GBytes *zip_read(const Zip *zip, guint member, gsize limit, GError **error);
/* NULL if it is absent or unreadable. Caller unrefs. */
GBytes *zip_read_named(const Zip *zip, const char *name, gsize limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Zip, zip_free)
