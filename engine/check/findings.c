#include "config.h"

#include "checker.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>

#define MAX_SENTENCE_BYTES 600
#define MAX_LISTED 50000

static const Fault too_many = {"findings-left-out", MUSTER_SEVERITY_NOTE};

static const struct {
    const char *key, *label;
} severities[MUSTER_SEVERITY_COUNT] = {
    [MUSTER_SEVERITY_ERROR] = {"error", N_("Error")},
    [MUSTER_SEVERITY_WARNING] = {"warning", N_("Warning")},
    [MUSTER_SEVERITY_NOTE] = {"note", N_("Note")},
};

const char *muster_severity_key(MusterSeverity severity)
{
    return severities[severity].key;
}

const char *muster_severity_label(MusterSeverity severity)
{
    return _(severities[severity].label);
}

MusterFindings *findings_new(void)
{
    MusterFindings *findings = g_atomic_rc_box_new0(MusterFindings);

    findings->findings = g_ptr_array_new_with_free_func(g_free);
    findings->fixes = g_ptr_array_new_with_free_func(g_free);
    findings->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    findings->texts = g_string_chunk_new(1024);
    return findings;
}

static void findings_clear(gpointer data)
{
    MusterFindings *findings = data;

    g_ptr_array_unref(findings->findings);
    g_ptr_array_unref(findings->fixes);
    g_array_unref(findings->steps);
    g_string_chunk_free(findings->texts);
    g_clear_pointer(&findings->document, muster_document_unref);
}

MusterFindings *muster_findings_ref(MusterFindings *findings)
{
    return g_atomic_rc_box_acquire(findings);
}

void muster_findings_unref(MusterFindings *findings)
{
    g_atomic_rc_box_release_full(findings, findings_clear);
}

const char *findings_keep(MusterFindings *findings, const char *text)
{
    return text ? g_string_chunk_insert_const(findings->texts, text) : NULL;
}

/* Reads no more of TEXT than it keeps. */
static const char *keep_shortened(MusterFindings *findings, const char *text)
{
    gsize length = strnlen(text, MAX_SENTENCE_BYTES);
    const char *end = NULL;

    if (length < MAX_SENTENCE_BYTES) {
        g_autofree char *valid = g_utf8_make_valid(text, -1);
        return findings_keep(findings, valid);
    }
    g_utf8_validate_len(text, length, &end);
    g_autofree char *shortened = g_strdup_printf("%.*s…", (int)(end - text), text);
    return findings_keep(findings, shortened);
}

const char *findings_keep_sentence(MusterFindings *findings, const char *format, va_list values)
{
    char sentence[MAX_SENTENCE_BYTES + 1];

    g_vsnprintf(sentence, sizeof sentence, format, values);
    return keep_shortened(findings, sentence);
}

static void add_finding(MusterFindings *findings, const Fault *fault, const MusterUnit *unit, int line,
                        const char *message)
{
    Finding *finding = g_new0(Finding, 1);

    finding->shown = (MusterFinding){
        .severity = fault->severity,
        .code = fault->code,
        .line = line,
        .unit = unit ? unit->index : MUSTER_NO_UNIT,
        .unit_name = unit ? keep_shortened(findings, unit->name) : NULL,
        .message = message,
        .effect = fault->effect ? _(fault->effect) : NULL,
        .fixes = finding->fixes,
    };
    findings->counts[fault->severity]++;
    g_ptr_array_add(findings->findings, finding);
}

G_GNUC_PRINTF(5, 0)
static void add_or_count(MusterFindings *findings, const Fault *fault, const MusterUnit *unit, int line,
                         const char *format, va_list values)
{
    if (findings->findings->len < MAX_LISTED) {
        add_finding(findings, fault, unit, line, findings_keep_sentence(findings, format, values));
        return;
    }
    findings->counts[fault->severity]++;
    findings->unlisted++;
}

void report(Checker *checker, const Fault *fault, MusterElement *element, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    add_or_count(checker->findings, fault, checker->unit ? &checker->unit->shown : NULL,
                 muster_element_line(element), format, values);
    va_end(values);
}

void report_line(Checker *checker, const Fault *fault, int line, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    add_or_count(checker->findings, fault, NULL, line, format, values);
    va_end(values);
}

void muster_findings_add(MusterFindings *findings, const MusterForce *force, MusterSeverity severity,
                         const char *code, int unit, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    add_or_count(findings, &(Fault){code, severity}, muster_force_unit(force, unit),
                 muster_force_unit_line(force, unit), format, values);
    va_end(values);
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const MusterFinding *left = *(const MusterFinding *const *)a, *right = *(const MusterFinding *const *)b;
    return left->line != right->line ? left->line - right->line : left->unit - right->unit;
}

void findings_finish(MusterFindings *findings)
{
    if (findings->unlisted > 0) {
        g_autofree char *message =
            g_strdup_printf(_("Only the first %'d findings are listed; the rest are counted"), MAX_LISTED);
        add_finding(findings, &too_many, NULL, 0, findings_keep(findings, message));
    }
    g_ptr_array_sort(findings->findings, compare_places);
}

int muster_findings_count(const MusterFindings *findings)
{
    return (int)findings->findings->len;
}

const MusterFinding *muster_findings_get(const MusterFindings *findings, int position)
{
    return position >= 0 && position < muster_findings_count(findings) ? findings->findings->pdata[position]
                                                                       : NULL;
}

int muster_findings_count_severity(const MusterFindings *findings, MusterSeverity severity)
{
    return findings->counts[severity];
}

bool muster_findings_pass(const MusterFindings *findings)
{
    return findings->counts[MUSTER_SEVERITY_ERROR] == 0;
}

int muster_findings_count_fixable(const MusterFindings *findings)
{
    int count = 0;

    for (guint i = 0; i < findings->fixes->len; i++)
        count += ((const MusterFix *)findings->fixes->pdata[i])->safe;
    return count;
}

static char *dup_count(MusterSeverity severity, int count)
{
    if (severity == MUSTER_SEVERITY_ERROR)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d error", "%d errors", count), count);
    if (severity == MUSTER_SEVERITY_WARNING)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d warning", "%d warnings", count), count);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d note", "%d notes", count), count);
}

char *muster_findings_dup_summary(const MusterFindings *findings)
{
    GString *summary = g_string_new(muster_findings_count(findings) == 0 ? _("No problems") : NULL);

    for (MusterSeverity severity = 0; severity < MUSTER_SEVERITY_COUNT; severity++) {
        if (findings->counts[severity] == 0)
            continue;
        g_autofree char *count = dup_count(severity, findings->counts[severity]);
        text_add_item(summary, count);
    }
    return g_string_free(summary, FALSE);
}
