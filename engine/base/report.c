#include "config.h"

#include "error.h"
#include "files.h"

#include <glib/gi18n-lib.h>
#include <muster/escape.h>
#include <muster/report.h>
#include <muster/safe-write.h>
#include <string.h>

const char *muster_report_suffix(MusterReportFormat format)
{
    static const char *const suffixes[MUSTER_REPORT_FORMAT_COUNT] = {"txt", "md", "csv"};

    return suffixes[format];
}

MusterReportFormat muster_report_format_of(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);

    for (MusterReportFormat format = 0; format < MUSTER_REPORT_FORMAT_COUNT; format++) {
        if (files_has_extension(name, muster_report_suffix(format)))
            return format;
    }
    return MUSTER_REPORT_TEXT;
}

void muster_report_line(GString *out, MusterReportFormat format, const char *prefix, const char *text, ...)
{
    va_list values;

    va_start(values, text);
    g_autofree char *line = g_strdup_vprintf(text, values);
    va_end(values);
    g_string_append(out, prefix);
    (format == MUSTER_REPORT_MARKDOWN ? muster_append_markdown : muster_append_plain)(out, line);
    g_string_append_c(out, '\n');
}

gboolean muster_check_export_name(GFile *file, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);

    return !files_has_extension(name, "mul") ||
           error_refuse(error, MUSTER_ERROR_INVALID,
                        _("“%s” is the name of a unit list, and this is not one. Choose another name"), name);
}

gboolean muster_report_write(char *text, GFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));

    return muster_check_export_name(file, error) && muster_safe_write(file, bytes, error);
}
