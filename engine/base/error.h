#pragma once

#include <muster/error.h>

/* Sets a MUSTER_ERROR, and returns FALSE. */
gboolean error_refuse(GError **error, MusterError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
