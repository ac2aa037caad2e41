/* Where things lie in an install. None of this opens a jar or an archive, so it is quick. */
#pragma once

#include <gio/gio.h>

/* "data/mekfiles" and its older spelling, ending in NULL. */
extern const char *const layout_unit_folders[];

/* The folder at ROOT, or that of the samples if it is NULL. Caller unrefs. */
GFile *layout_root_folder(const char *root);

gboolean layout_has_unit_folder(const char *root);
gboolean layout_is_design_name(const char *name);

/* The root of what muster_install_recognise() would make of PATH. Caller frees. */
char *layout_find_root(const char *path, GError **error);

/* The user directory named in MegaMek's preferences, or NULL. Caller unrefs. */
GFile *layout_user_directory(GFile *root);

/* The paths of the files that may state the version, the most trusted first. Caller unrefs. */
GPtrArray *layout_version_files(const char *root);
