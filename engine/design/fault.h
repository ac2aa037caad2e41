/* The error for a malformed design file. */
#pragma once

#include "slice.h"

/* It names the file, and the line of TEXT that holds AT unless that is NULL. Caller frees. */
GError *design_fault_new(const char *file_name, Slice text, const char *at, const char *format,
                         va_list arguments) G_GNUC_PRINTF(4, 0);
