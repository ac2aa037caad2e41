/* Reads .mtf and .blk text into a design. Safe to call from several threads. */
#pragma once

#include <glib.h>
#include <muster/design.h>

MUSTER_BEGIN_DECLS

#define MUSTER_MAX_DESIGN_BYTES (4 * 1024 * 1024)

/* FILE_NAME's extension picks the format, and errors name it. TEXT need not end in a NUL.
 * A design that uses something unknown is returned with `unknown` set; only a malformed file fails. */
MusterDesign *muster_design_read(const char *file_name, const char *text, gsize length, GError **error);

const MusterDesign *muster_design_ref(const MusterDesign *design);
void muster_design_unref(const MusterDesign *design);

/* The design as bytes that only this build of the engine can read. Caller unrefs. */
GBytes *muster_design_pack(const MusterDesign *design);
/* A copy of such bytes as a design, or NULL if they do not have a design's length. */
MusterDesign *muster_design_unpack(const void *data, gsize length);

/* "Chassis Model". Caller frees. */
char *muster_design_dup_name(const MusterDesign *design);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterDesign, muster_design_unref)

MUSTER_END_DECLS
