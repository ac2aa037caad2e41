/* The player's saved choices, shared by the window and the command line. */
#pragma once

#include <gio/gio.h>
#include <muster/decls.h>

MUSTER_BEGIN_DECLS

/* The folder of the chosen install. Empty when none was chosen. */
#define MUSTER_SETTING_LIBRARY "library"

/* Works both when installed and when run from the build tree. Fails only if the schema is missing.
 * Caller unrefs. */
GSettings *muster_settings_new(GError **error);

/* The chosen install's folder, or NULL. Caller frees. */
char *muster_settings_dup_library(void);

/* Saves the choice, and returns once it is stored. A NULL ROOT forgets it. */
gboolean muster_settings_save_library(const char *root, GError **error);

MUSTER_END_DECLS
