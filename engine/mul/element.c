/* Finding elements and reading their values. */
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

static const char *keep_string(char **room, const char *text, gsize length)
{
    const char *string = *room;
    *room = mul_decode(*room, text, length, MUL_DECODE_ATTRIBUTE) + 1;
    return string;
}

/* The strings fit in the length of the tag, whose punctuation makes room for their NULs. */
static const MusterAttribute *decode_tag(const MusterElement *element)
{
    MusterAttribute entries[MUSTER_MAX_ELEMENT_ATTRIBUTES + 1];
    char *room = mul_allocate(element->reading, element->open.length);
    const char *at = element->open.data + 1, *end = element->open.data + element->open.length;
    gsize count = 0;
    entries[count++] = (MusterAttribute){keep_string(&room, at, element->name_length), NULL};

    MulRawAttribute raw;
    for (at += element->name_length; (at = mul_read_attribute(at, end, &raw)); count++) {
        entries[count].name = keep_string(&room, raw.name, raw.name_length);
        entries[count].value = keep_string(&room, raw.value, raw.value_length);
    }
    MusterAttribute *kept = mul_allocate(element->reading, (count + 1) * sizeof *kept);
    memcpy(kept, entries, count * sizeof *kept);
    return kept + 1;
}

const MusterAttribute *muster_element_attributes(MusterElement *element)
{
    if (element && !element->attributes)
        element->attributes = decode_tag(element);
    return element ? element->attributes : NULL;
}

const char *muster_element_name(MusterElement *element)
{
    return element ? muster_element_attributes(element)[-1].name : NULL;
}

const char *muster_element_get(MusterElement *element, const char *attribute)
{
    for (const MusterAttribute *entry = muster_element_attributes(element); entry && entry->name; entry++) {
        if (entry->name[0] == attribute[0] && strcmp(entry->name, attribute) == 0)
            return entry->value;
    }
    return NULL;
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
