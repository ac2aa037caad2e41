/* Proposes the escapes that MegaMek leaves out. Where a value's end is in doubt it proposes nothing, since a
 * wrong guess would give a file that loads with an attribute swallowed. */
#include "document-private.h"
#include "engine/base/text.h"

/* More are proposed once these are made. */
#define MAX_MENDS 200000
#define NO_BREAK_SPACE "\u00A0"

typedef struct {
    const char *text, *end;
    const char *counted; /* lines are counted up to here */
    MulLineCounter lines;
    GArray *splices;
} Mender;

static void propose(Mender *mender, const char *at, const char *replacement)
{
    if (mender->splices->len >= MAX_MENDS)
        return;
    int line = mul_count_lines(&mender->lines, mender->counted, at - mender->counted);
    mender->counted = at;
    MusterSplice splice = {at - mender->text, g_utf8_next_char(at) - at, replacement, line};
    g_array_append_val(mender->splices, splice);
}

/* QUOTE is the one around a value, or 0 in text. */
static void mend_characters(Mender *mender, const char *at, const char *end, char quote)
{
    for (; at < end; at++) {
        gunichar character;
        if (*at == '&' && !mul_read_reference(at, end, &character))
            propose(mender, at, "&amp;");
        else if (quote && *at == '<')
            propose(mender, at, "&lt;");
        else if (quote && *at == quote)
            propose(mender, at, quote == '"' ? "&quot;" : "&apos;");
    }
}

/* Whether a tag can go on like this after a value. */
static gboolean continues_tag(const char *at, const char *end)
{
    const char *next = mul_skip_space(at, end);
    return mul_has_prefix(next, end, ">") || mul_has_prefix(next, end, "/>") ||
           (next > at && mul_skip_to_value(next, end));
}

static gboolean follows_equals_sign(const char *quote)
{
    while (mul_is_space(quote[-1]))
        quote--;
    return quote[-1] == '=';
}

/* Returns the quote that closes the value opened at OPEN. If that is in doubt, returns NULL and sets RESUME.
 */
static const char *find_value_end(const char *open, const char *end, const char **resume)
{
    gboolean damaged = FALSE, several_lines = FALSE;
    const char *at = open + 1;
    for (; at < end && !(damaged && several_lines); at++) {
        if (*at == *open && continues_tag(at + 1, end))
            return at;
        if (*at == *open && follows_equals_sign(at))
            break;
        damaged |= *at == *open || *at == '<';
        several_lines |= mul_is_line_end(*at);
    }
    *resume = at;
    return NULL;
}

/* Returns where to go on from. */
static const char *mend_tag(Mender *mender, const char *tag)
{
    const char *at = mul_skip_name(tag + 1, mender->end);
    for (const char *open; (open = mul_skip_to_value(mul_skip_space(at, mender->end), mender->end));) {
        const char *close = find_value_end(open, mender->end, &at);
        if (!close)
            break;
        mend_characters(mender, open + 1, close, *open);
        at = close + 1;
    }
    return at;
}

/* A web page or a mail program puts no-break spaces between the parts of a tag. */
static const char *mend_tag_spaces(Mender *mender, const char *at)
{
    for (char quote = 0; at < mender->end && (quote || *at != '>'); at++) {
        if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else if (!quote && mul_has_prefix(at, mender->end, NO_BREAK_SPACE))
            propose(mender, at, " ");
    }
    return at;
}

static void mend_spaces(Mender mender)
{
    for (const char *at = mender.text; (at = mul_find_tag(at, mender.end));)
        at = mend_tag_spaces(&mender, at);
}

GArray *muster_document_propose_mends(MusterDocument *document)
{
    GArray *splices = g_array_new(FALSE, FALSE, sizeof(MusterSplice));
    const MusterProblem *problem = muster_document_problem(document);
    if (!problem || (problem->kind != MUSTER_PROBLEM_SYNTAX && problem->kind != MUSTER_PROBLEM_CUT_SHORT))
        return splices;

    gsize length;
    const char *text = text_of_bytes(document->reading->source, &length);
    Mender mender = {text, text + length, text, .splices = splices};
    /* Where a value ends cannot be told until the spaces are right. */
    mend_spaces(mender);
    if (splices->len > 0 && g_array_index(splices, MusterSplice, 0).line <= problem->line)
        return splices;
    g_array_set_size(splices, 0);
    for (const char *at = text, *tag; at && (tag = memchr(at, '<', mender.end - at));) {
        mend_characters(&mender, at, tag, 0);
        at = mul_skip_aside(tag, mender.end);
        if (at == tag)
            at = mend_tag(&mender, tag);
    }
    return splices;
}
