#include "config.h"

#include "mtf.h"
#include <glib/gi18n-lib.h>
#include <muster/error.h>

static int line_number(Slice text, const char *at)
{
    int line = 1;

    for (const char *c = text.text; c < at; c++)
        line += *c == '\n' || (*c == '\r' && (c + 1 == slice_end(text) || c[1] != '\n'));
    return line;
}

bool mtf_fail(const MtfReader *reader, Slice where, GError **error, const char *format, ...)
{
    g_autofree char *cause = NULL;
    g_autofree char *valid_cause = NULL;
    va_list arguments;

    va_start(arguments, format);
    cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    valid_cause = g_utf8_make_valid(cause, -1);
    if (where.text == NULL)
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, "%s: %s", reader->file_name, valid_cause);
    else
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, _("%s, line %d: %s"), reader->file_name,
                    line_number(reader->text, where.text), valid_cause);
    return false;
}

int mtf_find_location(const MtfReader *reader, Slice key)
{
    g_autofree char *text = g_strndup(key.text, key.length);

    return text != NULL ? muster_location_find(&reader->builder.design, text) : MUSTER_NO_LOCATION;
}

MusterDesign *mtf_read(const char *file_name, const char *text, gsize length, GError **error)
{
    MtfReader reader = {file_name, {text, length}};
    MusterDesign *design = NULL;

    builder_init(&reader.builder);
    if (mtf_scan(&reader, error) && mtf_read_header(&reader, error) && mtf_read_slots(&reader, error)) {
        builder_link(&reader.builder);
        mtf_add_implied(&reader);
        design = builder_finish(&reader.builder, file_name, error);
    }
    builder_clear(&reader.builder);
    return design;
}
