/* Files that are not XML, and the splices that make them so. */
#include "config.h"

#include "checker.h"
#include "engine/base/text.h"
#include "engine/mul/markup.h"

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
static void offer_to_drop_doctype(Checker *checker, const char *source, gsize size)
{
    const char *start = mul_find_tag(source, source + size);
    gsize length = start ? strcspn(start, "[>") : 0;

    if (start && start[length] == '>') {
        offer(checker, SAFE, "%s", _("Remove the declaration"));
        add_splice(checker, (gsize)(start - source), length + 1, "");
    }
}

/* A point between two tags, and the names of the elements that are open there. */
typedef struct {
    const char *at;
    const char *open[MUSTER_MAX_DOCUMENT_DEPTH];
    int depth;
} Point;

/* Moves past the next tag, and returns the name of the element that it ends, or "" if it ends none. NULL if
 * there is no whole tag. */
static const char *pass_tag(Point *point, const char *end)
{
    const char *tag = mul_find_tag(point->at, end);
    if (!tag)
        return NULL;
    bool closes = mul_has_prefix(tag, end, "</");
    const char *at = mul_skip_name(tag + 1 + closes, end);
    MulRawAttribute attribute;

    for (const char *next; (next = mul_read_attribute(at, end, &attribute));)
        at = next;
    at = mul_skip_space(at, end);
    if (mul_has_prefix(at, end, "/>")) {
        point->at = at + strlen("/>");
        return tag + 1;
    }
    if (!mul_has_prefix(at, end, ">") || point->depth == (closes ? 0 : MUSTER_MAX_DOCUMENT_DEPTH))
        return NULL;
    point->at = at + 1;
    if (closes)
        return point->open[--point->depth];
    point->open[point->depth++] = tag + 1;
    return "";
}

static bool names_a_unit(const char *name, const char *end)
{
    const size_t length = strlen("entity");
    return g_ascii_strncasecmp(name, "entity", length) == 0 && mul_skip_name(name, end) == name + length;
}

static void offer_to_keep_whole_units(Checker *checker, const char *source, gsize length)
{
    const char *end = source + length, *line_end = mul_first_line_end(source, length);
    Point point = {source}, after_last_unit = {NULL};

    for (const char *ended; (ended = pass_tag(&point, end));) {
        if (names_a_unit(ended, end))
            after_last_unit = point;
    }
    if (!after_last_unit.at)
        return;
    g_autoptr(GString) end_tags = g_string_new(line_end);
    for (int depth = after_last_unit.depth; depth > 0; depth--) {
        const char *name = after_last_unit.open[depth - 1];
        g_string_append_printf(end_tags, "</%.*s>%s", (int)(mul_skip_name(name, end) - name), name, line_end);
    }
    offer(checker, BY_CHOICE, "%s", _("Keep the complete units, and drop the rest"));
    add_splice(checker, after_last_unit.at - source, end - after_last_unit.at, end_tags->str);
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
        offer_to_drop_doctype(checker, source, length);
    else if (problem->kind == MUSTER_PROBLEM_CUT_SHORT)
        offer_to_keep_whole_units(checker, source, length);
}
