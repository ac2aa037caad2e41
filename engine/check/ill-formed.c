/* Files that are not XML, and the splices that make them so. */
#include "config.h"

#include "checker.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define EFFECT_REFUSED N_("MegaMek cannot read the file, and loads no unit of it.")

static const Fault problems[] = {
    [MUSTER_PROBLEM_EMPTY] = {"file-empty", MUSTER_SEVERITY_ERROR, EFFECT_REFUSED},
    [MUSTER_PROBLEM_ENCODING] = {"file-encoding", MUSTER_SEVERITY_ERROR, EFFECT_REFUSED},
    [MUSTER_PROBLEM_DOCTYPE] = {"file-doctype", MUSTER_SEVERITY_ERROR, EFFECT_REFUSED},
    [MUSTER_PROBLEM_CUT_SHORT] = {"file-cut-short", MUSTER_SEVERITY_ERROR, EFFECT_REFUSED},
    [MUSTER_PROBLEM_SYNTAX] = {"file-syntax", MUSTER_SEVERITY_ERROR, EFFECT_REFUSED},
};
static const Fault unescaped = {
    "unescaped-character", MUSTER_SEVERITY_ERROR,
    N_("MegaMek writes names like this itself, but cannot read them back, and loads no unit of the file.")};

static const char *describe_mend(const MusterSplice *mend)
{
    if (g_str_equal(mend->text, "&amp;"))
        return _("An ampersand (&) must be written as &amp;");
    if (g_str_equal(mend->text, "&lt;"))
        return _("A “<” inside a value must be written as &lt;");
    return _("A quote inside a value must be written as &quot; or &apos;");
}

static void report_mend(Checker *checker, const MusterSplice *mend)
{
    if (g_str_equal(mend->text, " ")) {
        report_line(checker, &problems[MUSTER_PROBLEM_SYNTAX], mend->line, "%s",
                    _("A tag holds a no-break space, as text copied from a web page often does"));
        offer(checker, SAFE, "%s", _("Make it an ordinary space"));
    } else {
        report_line(checker, &unescaped, mend->line, "%s", describe_mend(mend));
        offer(checker, SAFE, "%s", _("Escape it, and keep the text as it reads"));
    }
}

/* One finding for each line. True if one of them is the problem that the parser stopped at. */
static bool report_mends(Checker *checker, const MusterProblem *problem)
{
    g_autoptr(GArray) mends = muster_document_propose_mends(checker->force->document);
    bool explained = false;

    for (guint i = 0; i < mends->len; i++) {
        const MusterSplice *mend = &g_array_index(mends, MusterSplice, i);
        if (i == 0 || mend[-1].line != mend->line)
            report_mend(checker, mend);
        add_splice(checker, mend->offset, mend->length, mend->text);
        explained |= problem->kind == MUSTER_PROBLEM_SYNTAX && mend->line <= problem->line;
    }
    return explained;
}

static void offer_to_trim_start(Checker *checker, const char *source)
{
    const char *start = text_skip_mark(source);
    gsize space = strspn(start, " \t\r\n");

    if (space > 0 && g_str_has_prefix(start + space, "<?xml ")) {
        offer(checker, SAFE, "%s", _("Remove the space before the declaration"));
        add_splice(checker, (gsize)(start - source), space, "");
    }
}

/* One that declares entities is left alone, as the text may use them. */
static void offer_to_drop_doctype(Checker *checker, const char *source)
{
    const char *start = strstr(source, "<!DOCTYPE");
    gsize length = start ? strcspn(start, "[>") : 0;

    if (start && start[length] == '>') {
        offer(checker, SAFE, "%s", _("Remove the declaration"));
        add_splice(checker, (gsize)(start - source), length + 1, "");
    }
}

/* The end tags of the section that is open at END, and of the root. Caller frees. */
static char *dup_end_tags(const char *source, const char *end, const char *newline)
{
    const char *latest = source, *name = NULL;

    for (MusterSection section = MUSTER_SECTION_SURVIVORS; section <= MUSTER_SECTION_DEVASTATED; section++) {
        g_autofree char *tag = g_strdup_printf("<%s>", muster_section_key(section));
        const char *found = g_strrstr_len(source, end - source, tag);
        if (found && found > latest) {
            latest = found;
            name = muster_section_key(section);
        }
    }
    if (name)
        return g_strdup_printf("%s</%s>%s</record>%s", newline, name, newline, newline);
    return g_strdup_printf("%s</unit>%s", newline, newline);
}

/* Just past the last unit that is complete, with an end tag or as one empty tag. NULL if there is none. */
static const char *find_end_of_whole_units(const char *source)
{
    const char *last = g_strrstr(source, "</entity>");
    const char *end = last ? last + strlen("</entity>") : NULL;
    const char *rest = end ? end : source;
    g_autoptr(GRegex) empty_tag =
        g_regex_new("<entity\\s(?:[^<>\"'/]++|\"[^\"]*+\"|'[^']*+')*+/>", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(empty_tag, rest, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int stop = 0;
        g_match_info_fetch_pos(match, 0, NULL, &stop);
        end = rest + stop;
    }
    return end;
}

static void offer_to_keep_whole_units(Checker *checker, const char *source, gsize length)
{
    const char *end = find_end_of_whole_units(source);

    if (!end)
        return;
    g_autofree char *end_tags = dup_end_tags(source, end, strstr(source, "\r\n") ? "\r\n" : "\n");
    offer(checker, BY_CHOICE, "%s", _("Keep the complete units, and drop the rest"));
    add_splice(checker, (gsize)(end - source), length - (gsize)(end - source), end_tags);
}

void check_ill_formed(Checker *checker)
{
    const MusterProblem *problem = muster_document_problem(checker->force->document);

    if (report_mends(checker, problem))
        return;
    g_autoptr(GBytes) bytes = muster_document_dup_source(checker->force->document);
    gsize length = g_bytes_get_size(bytes);
    g_autofree char *source = g_strndup(length > 0 ? g_bytes_get_data(bytes, NULL) : "", length);

    report_line(checker, &problems[problem->kind], problem->line, "%s", problem->cause);
    if (problem->kind == MUSTER_PROBLEM_SYNTAX)
        offer_to_trim_start(checker, source);
    else if (problem->kind == MUSTER_PROBLEM_DOCTYPE)
        offer_to_drop_doctype(checker, source);
    else if (problem->kind == MUSTER_PROBLEM_CUT_SHORT)
        offer_to_keep_whole_units(checker, source, length);
}
