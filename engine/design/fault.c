#include "config.h"

#include "fault.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>

static int line_number(Slice text, const char *at)
{
    int line = 1;

    for (const char *c = text.text; c < at; c++)
        line += *c == '\n' || (*c == '\r' && (c + 1 == slice_end(text) || c[1] != '\n'));
    return line;
}

GError *design_fault_new(const char *file_name, Slice text, const char *at, const char *format,
                         va_list arguments)
{
    g_autofree char *quoting = g_strdup_vprintf(format, arguments);
    g_autofree char *cause = g_utf8_make_valid(quoting, -1);

    if (at == NULL)
        return g_error_new(MUSTER_ERROR, MUSTER_ERROR_MALFORMED, "%s: %s", file_name, cause);
    return g_error_new(MUSTER_ERROR, MUSTER_ERROR_MALFORMED, _("%s, line %d: %s"), file_name,
                       line_number(text, at), cause);
}
