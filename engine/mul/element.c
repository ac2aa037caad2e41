/* Finding elements, and reading their text and lines. */
#include "document-private.h"

gboolean muster_element_is(const MusterElement *element, const char *name)
{
    if (!element || !name)
        return element != NULL;
    const char *own = element->open.data + 1;
    for (guint32 i = 0; i < element->name_length; i++) {
        if (own[i] != name[i] && !(g_ascii_isalpha(own[i]) && (own[i] ^ name[i]) == ('a' ^ 'A')))
            return FALSE;
    }
    return name[element->name_length] == '\0';
}

/* Most are told apart by the length of their names, which saves a visit to the text. */
static gboolean matches(const MusterElement *element, const char *name, gsize length)
{
    return !name || (element->name_length == length && muster_element_is(element, name));
}

static MusterElement *match_forwards(MusterElement *element, const char *name)
{
    gsize length = name ? strlen(name) : 0;
    while (element && !matches(element, name, length))
        element = element->next;
    return element;
}

static MusterElement *match_backwards(MusterElement *element, const char *name)
{
    gsize length = name ? strlen(name) : 0;
    while (element && !matches(element, name, length))
        element = element->previous;
    return element;
}

MusterElement *muster_element_parent(const MusterElement *element)
{
    return element ? element->parent : NULL;
}

MusterElement *muster_element_first(const MusterElement *parent, const char *name)
{
    return parent ? match_forwards(parent->first, name) : NULL;
}

MusterElement *muster_element_last(const MusterElement *parent, const char *name)
{
    return parent ? match_backwards(parent->last, name) : NULL;
}

MusterElement *muster_element_next(const MusterElement *sibling, const char *name)
{
    return sibling ? match_forwards(sibling->next, name) : NULL;
}

MusterElement *muster_element_previous(const MusterElement *sibling, const char *name)
{
    return sibling ? match_backwards(sibling->previous, name) : NULL;
}

static MusterElement *step_forwards(const MusterElement *element, const MusterElement *scope)
{
    if (element->first)
        return element->first;
    while (element && element != scope && !element->next)
        element = element->parent;
    return element && element != scope ? element->next : NULL;
}

MusterElement *muster_element_following(const MusterElement *element, const MusterElement *scope,
                                        const char *name)
{
    MusterElement *found = element ? step_forwards(element, scope) : NULL;
    while (found && !muster_element_is(found, name))
        found = step_forwards(found, scope);
    return found;
}

gboolean muster_element_is_attached(const MusterElement *element)
{
    if (!element)
        return FALSE;
    while (element->parent)
        element = element->parent;
    return element == element->reading->document->reading->root;
}

guint64 muster_element_revision(const MusterElement *element)
{
    return element ? element->revision : 0;
}

static void append_decoded(GString *out, const char *text, const char *end, MulDecoding decoding)
{
    gsize start = out->len;
    g_string_set_size(out, start + (end - text));
    g_string_truncate(out, mul_decode(out->str + start, text, end - text, decoding) - out->str);
}

static void append_text_between(GString *out, const MulSpan *after, const MulSpan *before)
{
    g_autoptr(GString) raw = g_string_new(NULL);
    mul_append_spans(raw, after->next, before);
    const char *at = raw->str, *end = raw->str + raw->len;
    for (const char *aside; (aside = memchr(at, '<', end - at));) {
        append_decoded(out, at, aside, MUL_DECODE_TEXT);
        at = mul_skip_aside(aside, end);
        if (mul_has_prefix(aside, end, MUL_CDATA_OPEN))
            append_decoded(out, aside + strlen(MUL_CDATA_OPEN), at - strlen(MUL_CDATA_CLOSE),
                           MUL_DECODE_CDATA);
    }
    append_decoded(out, at, end, MUL_DECODE_TEXT);
}

char *muster_element_dup_text(const MusterElement *element)
{
    if (!element)
        return NULL;
    GString *text = g_string_new(NULL);
    const MulSpan *after = &element->open;
    for (const MusterElement *child = element->first; child; child = child->next) {
        append_text_between(text, after, &child->open);
        after = mul_last_span(child);
    }
    if (element->close)
        append_text_between(text, after, element->close);
    return g_string_free(text, FALSE);
}

char *muster_element_dup_source(const MusterElement *element)
{
    if (!element)
        return NULL;
    GString *source = g_string_new(NULL);
    const MulSpan *last = mul_last_span(element);
    mul_append_spans(source, &element->open, last);
    g_string_append_len(source, last->data, last->length);
    return g_string_free(source, FALSE);
}

static void number_lines(MulReading *reading)
{
    MulLineCounter counter = {0};
    const MulSpan *span = reading->ring.next;
    for (MusterElement *element = reading->root; element; element = step_forwards(element, NULL)) {
        for (; span != &element->open; span = span->next)
            mul_count_lines(&counter, span->data, span->length);
        element->line = counter.breaks + 1;
    }
}

int muster_element_line(MusterElement *element)
{
    if (!muster_element_is_attached(element))
        return 0;
    MusterDocument *document = element->reading->document;
    if (document->numbered_revision != document->revision) {
        number_lines(element->reading);
        document->numbered_revision = document->revision;
    }
    return element->line;
}
