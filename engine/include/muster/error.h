/* The engine's errors. Each message is translated and names the file, line and cause where it has them.
 * Trouble with the disk arrives as G_IO_ERROR or G_FILE_ERROR instead. */
#pragma once

#include <glib.h>
#include <muster/decls.h>

MUSTER_BEGIN_DECLS

#define MUSTER_ERROR (muster_error_quark())

typedef enum {
    MUSTER_ERROR_MALFORMED,  /* the input is not what its format requires */
    MUSTER_ERROR_LIMIT,      /* the input is past a stated limit */
    MUSTER_ERROR_NOT_FOUND,  /* no such design, unit or entry */
    MUSTER_ERROR_INVALID,    /* the request itself is wrong: an unknown key, a value out of range */
    MUSTER_ERROR_IMPOSSIBLE, /* a sound request that cannot be met */
    MUSTER_ERROR_CHANGED,    /* another program changed the file */
    MUSTER_ERROR_STORE,      /* a database cannot be used */
} MusterError;

GQuark muster_error_quark(void);

MUSTER_END_DECLS
