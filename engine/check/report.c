/* One report on many files. */
#include "config.h"

#include "checker.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>
#include <muster/escape.h>

static const char *verdict_of(const MusterCheckedFile *checked)
{
    return muster_findings_pass(checked->findings) ? _("Passes") : _("Fails");
}

char *muster_check_dup_tally(const GPtrArray *checked)
{
    guint passed = 0;

    for (guint i = 0; i < checked->len; i++)
        passed += muster_findings_pass(((const MusterCheckedFile *)checked->pdata[i])->findings);
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u of %u file passes", "%u of %u files pass", checked->len), passed,
        checked->len);
}

char *muster_check_dup_basis(const MusterLibrary *library, MusterEdition edition, const char *event)
{
    const char *version = muster_library_version(library), *rules = muster_edition_label(edition);
    GString *basis = g_string_new(NULL);

    if (version)
        g_string_printf(basis, _("Designs: MegaMek %s. Rules: %s."), version, rules);
    else if (muster_library_root(library))
        g_string_printf(basis, _("Designs: your MegaMek install. Rules: %s."), rules);
    else
        g_string_printf(basis, _("Designs: the samples only. Rules: %s."), rules);
    if (event)
        g_string_append_printf(g_string_append_c(basis, ' '), _("Event: %s."), event);
    return g_string_free(basis, FALSE);
}

char *muster_checked_file_dup_figures(const MusterCheckedFile *checked)
{
    int machines = checked->totals.scored + checked->totals.unscored;

    if (machines == 0)
        return g_strdup("");
    if (checked->totals.unscored > 0)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d unit, %'d BV with %d unscored",
                                           "%d units, %'d BV with %d unscored", machines),
                               machines, checked->totals.bv, checked->totals.unscored);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d unit, %'d BV", "%d units, %'d BV", machines),
                           machines, checked->totals.bv);
}

char *muster_finding_dup_place(const MusterFinding *finding)
{
    bool has_unit = !text_is_blank(finding->unit_name);

    if (finding->line == 0)
        return g_strdup(_("Whole list"));
    return has_unit ? g_strdup_printf(_("%s, line %d"), finding->unit_name, finding->line)
                    : g_strdup_printf(_("Line %d"), finding->line);
}

char *muster_finding_dup_fixes(const MusterFinding *finding)
{
    if (finding->fix_count == 0)
        return NULL;
    GString *fixes = g_string_new(finding->fixes[0]->label);
    for (int i = 1; i < finding->fix_count; i++)
        g_string_append_printf(fixes, " / %s", finding->fixes[i]->label);
    return g_string_free(fixes, FALSE);
}

/* Text and Markdown differ only in these. */
typedef struct {
    MusterReportFormat format;
    const char *heading, *after_heading, *item, *detail;
} Style;

static const Style text_style = {MUSTER_REPORT_TEXT, "", "", "  ", "    "};
static const Style markdown_style = {MUSTER_REPORT_MARKDOWN, "## ", "\n", "- ", "  - "};

static void append_finding(GString *out, const Style *style, const MusterFinding *finding)
{
    g_autofree char *place = muster_finding_dup_place(finding), *fixes = muster_finding_dup_fixes(finding);

    muster_report_line(out, style->format, style->item, "%s: %s: %s (%s)",
                       muster_severity_label(finding->severity), place, finding->message, finding->code);
    if (finding->effect)
        muster_report_line(out, style->format, style->detail, "%s", finding->effect);
    if (fixes)
        muster_report_line(out, style->format, style->detail,
                           finding->fixes[0]->safe ? _("Fix: %s") : _("Possible fix: %s"), fixes);
}

static void append_file(GString *out, const Style *style, const MusterCheckedFile *checked)
{
    g_autofree char *summary = muster_findings_dup_summary(checked->findings);
    g_autofree char *figures = muster_checked_file_dup_figures(checked);

    muster_report_line(out, style->format, style->heading, "%s: %s. %s%s%s", checked->name,
                       verdict_of(checked), summary, *figures ? "; " : "", figures);
    g_string_append(out, style->after_heading);
    for (int i = 0; i < muster_findings_count(checked->findings); i++)
        append_finding(out, style, muster_findings_get(checked->findings, i));
    if (muster_findings_count(checked->findings) > 0)
        g_string_append_c(out, '\n');
}

static void append_prose(GString *out, const Style *style, const GPtrArray *checked, const char *basis)
{
    g_autofree char *tally = muster_check_dup_tally(checked);

    for (guint i = 0; i < checked->len; i++)
        append_file(out, style, checked->pdata[i]);
    muster_report_line(out, style->format, g_str_has_suffix(out->str, "\n\n") ? "" : "\n", "%s. %s", tally,
                       basis);
}

/* A NULL FINDING gives the row of a file that has none. */
static void append_row(GString *out, const MusterCheckedFile *checked, const MusterFinding *finding)
{
    g_autofree char *units = g_strdup_printf("%d", checked->totals.scored + checked->totals.unscored);
    g_autofree char *unscored = g_strdup_printf("%d", checked->totals.unscored);
    g_autofree char *bv = checked->totals.scored > 0 ? g_strdup_printf("%d", checked->totals.bv) : NULL;
    const MusterFinding *shown = finding ? finding : &(MusterFinding){0};
    g_autofree char *line = shown->line > 0 ? g_strdup_printf("%d", shown->line) : NULL;
    g_autofree char *fixes = muster_finding_dup_fixes(shown);
    const char *cells[] = {
        checked->name,
        verdict_of(checked),
        units,
        unscored,
        bv,
        finding ? muster_severity_key(finding->severity) : NULL,
        shown->code,
        line,
        shown->unit_name,
        shown->message,
        shown->effect,
        fixes,
    };

    muster_append_csv_row(out, cells, G_N_ELEMENTS(cells));
}

static void append_table(GString *out, const GPtrArray *files)
{
    const char *headings[] = {_("File"),         _("Verdict"),  _("Units"),      _("Unscored"),
                              _("Battle value"), _("Severity"), _("Code"),       _("Line"),
                              _("Unit"),         _("Finding"),  _("In MegaMek"), _("Fix")};

    /* Without this mark, spreadsheets take the file for the system's own encoding. */
    muster_append_csv_row(g_string_append(out, BYTE_ORDER_MARK), headings, G_N_ELEMENTS(headings));
    for (guint i = 0; i < files->len; i++) {
        const MusterCheckedFile *checked = files->pdata[i];
        for (int row = 0; row < MAX(muster_findings_count(checked->findings), 1); row++)
            append_row(out, checked, muster_findings_get(checked->findings, row));
    }
}

char *muster_check_dup_report(const GPtrArray *checked, const char *basis, MusterReportFormat format)
{
    GString *out = g_string_new(NULL);

    if (format == MUSTER_REPORT_MARKDOWN)
        g_string_printf(out, "# %s\n\n", _("Check Report"));
    if (format == MUSTER_REPORT_CSV)
        append_table(out, checked);
    else
        append_prose(out, format == MUSTER_REPORT_MARKDOWN ? &markdown_style : &text_style, checked, basis);
    return g_string_free(out, FALSE);
}

gboolean muster_check_write_report(const GPtrArray *checked, const char *basis, GFile *file, GError **error)
{
    return muster_report_write(muster_check_dup_report(checked, basis, muster_report_format_of(file)), file,
                               error);
}
