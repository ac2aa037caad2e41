/* What reports have in common, whether they are text, Markdown or CSV. */
#pragma once

#include <gio/gio.h>
#include <muster/decls.h>

MUSTER_BEGIN_DECLS

typedef enum {
    MUSTER_REPORT_TEXT,
    MUSTER_REPORT_MARKDOWN,
    MUSTER_REPORT_CSV,
    MUSTER_REPORT_FORMAT_COUNT,
} MusterReportFormat;

const char *muster_report_suffix(MusterReportFormat format); /* "txt", "md", "csv" */
/* By its extension, and text for any other. */
MusterReportFormat muster_report_format_of(GFile *file);

/* Appends PREFIX, which is markup, then a line of text that stays text in that format. */
void muster_report_line(GString *out, MusterReportFormat format, const char *prefix, const char *text, ...)
    G_GNUC_PRINTF(4, 5);

/* For writing anything but a unit list: MUSTER_ERROR_INVALID for a .mul name, so that a slip costs no list.
 */
gboolean muster_check_export_name(GFile *file, GError **error);
/* Takes over TEXT, and writes it with muster_safe_write() if the name passes that check. */
gboolean muster_report_write(char *text, GFile *file, GError **error);

MUSTER_END_DECLS
