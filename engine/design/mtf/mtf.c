#include "mtf.h"

#include "engine/design/fault.h"

bool mtf_fail(const MtfReader *reader, Slice where, GError **error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_propagate_error(error,
                      design_fault_new(reader->file_name, reader->text, where.text, format, arguments));
    va_end(arguments);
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
