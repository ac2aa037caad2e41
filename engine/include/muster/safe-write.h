/* The one way that Muster writes a file. */
#pragma once

#include <gio/gio.h>
#include <muster/decls.h>

MUSTER_BEGIN_DECLS

/* Writes beside FILE, flushes to the disk and renames, so that after any failure or kill FILE is either the
 * old one or the new one. Permissions and symbolic links survive, and a read-only file is refused. A pipe or
 * device is simply written to. Errors are G_IO_ERROR and name the file. Blocks; safe on any thread. */
gboolean muster_safe_write(GFile *file, GBytes *bytes, GError **error);

/* As g_file_query_file_type(), which in newer GLib logs a fault for a file in a folder that cannot be
 * entered. That is G_FILE_TYPE_UNKNOWN here. Blocks. */
GFileType muster_file_type(GFile *file);

MUSTER_END_DECLS
