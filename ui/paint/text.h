/* Text from a file, on its way to Pango. */
#pragma once

#include <pango/pango.h>
#include <string.h>

/* More than any box on a card or page can show. Pango takes over 100 bytes for each that it lays out. */
#define MUSTER_MOST_SHOWN_BYTES 4096

/* Sets as much of TEXT, which is UTF-8, as could be seen. */
static inline void muster_layout_set_text(PangoLayout *layout, const char *text)
{
    const char *end = NULL;

    g_utf8_validate_len(text, strnlen(text, MUSTER_MOST_SHOWN_BYTES), &end);
    pango_layout_set_text(layout, text, (int)(end - text));
}
