/* Reads a design from the text of a .blk file. */
#pragma once

#include <muster/design-reader.h>

/* As muster_design_read(), which has checked the size and the encoding. */
MusterDesign *blk_read(const char *file_name, const char *text, gsize length, GError **error);
