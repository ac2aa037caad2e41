/* Finds the tags and enforces the limits. It is safe on any text, but leaves well-formedness to libxml2. */
#include "config.h"

#include "reading.h"

#include <glib/gi18n-lib.h>

/* An index this long takes up to 100 MB. It grows further only for a text that is known to be within the
 * limits. */
#define SURVEY_AFTER_ELEMENTS 500000

typedef struct {
    MulReading *reading;
    MulSpan *ring;
    MulTally *tally;
    const char *indexed, *end; /* spans cover the text up to `indexed` */
    MusterElement *root, *open;
    int depth;
    GError **error;
} Scanner;

static gboolean within_limit(guint64 figure, int limit, const char *format, GError **error)
{
    if (figure > (guint64)limit)
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT, format, limit);
    return figure <= (guint64)limit;
}

gboolean mul_check_size(guint64 size, GError **error)
{
    const int mebibyte = 1024 * 1024;
    return within_limit((size + mebibyte - 1) / mebibyte, MUSTER_MAX_DOCUMENT_BYTES / mebibyte,
                        _("A unit list is limited to %d MiB"), error);
}

static gboolean check_tally(const MulTally *tally, GError **error)
{
    if (tally->units > MUSTER_MAX_DOCUMENT_UNITS)
        return within_limit(tally->units, MUSTER_MAX_DOCUMENT_UNITS, _("A unit list is limited to %d units"),
                            error);
    return tally->elements <= MUSTER_MAX_DOCUMENT_ELEMENTS ||
           within_limit(tally->elements, MUSTER_MAX_DOCUMENT_ELEMENTS,
                        _("A unit list is limited to %d elements"), error);
}

gboolean mul_check_depth(int depth, GError **error)
{
    return depth <= MUSTER_MAX_DOCUMENT_DEPTH ||
           within_limit(depth, MUSTER_MAX_DOCUMENT_DEPTH,
                        _("A unit list is limited to %d levels of elements"), error);
}

gboolean mul_check_attribute_count(gsize count, GError **error)
{
    return count <= MUSTER_MAX_ELEMENT_ATTRIBUTES ||
           within_limit(count, MUSTER_MAX_ELEMENT_ATTRIBUTES, _("An element is limited to %d attributes"),
                        error);
}

void mul_count_element(MulTally *tally, const MusterElement *element)
{
    tally->elements++;
    tally->units += muster_element_is(element, "entity");
}

static void append_span(Scanner *scanner, MulSpan *span)
{
    span->previous = scanner->ring->previous;
    span->next = scanner->ring;
    span->previous->next = span;
    scanner->ring->previous = span;
    scanner->indexed = span->data + span->length;
}

static void index_text_up_to(Scanner *scanner, const char *at)
{
    if (at > scanner->indexed)
        append_span(scanner, mul_span_new(scanner->reading, scanner->indexed, at - scanner->indexed));
}

static void adopt(Scanner *scanner, MusterElement *element)
{
    MusterElement *parent = scanner->open;
    if (!parent) {
        scanner->root = element;
        return;
    }
    element->parent = parent;
    element->previous = parent->last;
    *(parent->last ? &parent->last->next : &parent->first) = element;
    parent->last = element;
}

/* Fills in the start tag and name length of ELEMENT, DEPTH levels down, and holds it to the limits. */
static gboolean read_start_tag(const Scanner *scanner, const char *tag, int depth, MulTally *tally,
                               MusterElement *element)
{
    const char *name_end = mul_skip_name(tag + 1, scanner->end), *at = name_end;
    gsize attribute_count = 0;
    MulRawAttribute attribute;
    for (const char *next; (next = mul_read_attribute(at, scanner->end, &attribute)); at = next) {
        if (!mul_check_attribute_count(++attribute_count, scanner->error))
            return FALSE;
    }
    at = mul_skip_space(at, scanner->end);
    at += at < scanner->end && *at == '/';
    if (name_end == tag + 1 || at == scanner->end || *at++ != '>')
        return FALSE;

    element->open = (MulSpan){tag, at - tag};
    element->name_length = name_end - tag - 1;
    mul_count_element(tally, element);
    return check_tally(tally, scanner->error) && mul_check_depth(depth + 1, scanner->error);
}

static gboolean is_self_closed(const MusterElement *element)
{
    return element->open.data[element->open.length - 2] == '/';
}

static gboolean is_end_tag(const Scanner *scanner, const char *tag)
{
    return tag + 1 < scanner->end && tag[1] == '/';
}

/* Goes from AT to the end without building anything. FALSE if the text is past a limit or makes no sense. */
static gboolean survey_rest(const Scanner *scanner, const char *at)
{
    MulTally tally = *scanner->tally;
    int depth = scanner->depth;
    for (const char *tag; at && depth > 0 && (tag = memchr(at, '<', scanner->end - at));) {
        at = mul_skip_aside(tag, scanner->end);
        if (at != tag)
            continue;
        if (is_end_tag(scanner, tag)) {
            at++;
            depth--;
            continue;
        }
        MusterElement element;
        if (!read_start_tag(scanner, tag, depth, &tally, &element))
            return FALSE;
        at += element.open.length;
        depth += !is_self_closed(&element);
    }
    return at && depth == 0;
}

/* Each returns the end of the tag at TAG, or NULL. */

static const char *scan_start_tag(Scanner *scanner, const char *tag)
{
    if (scanner->root &&
        (!scanner->open || (scanner->tally->elements == SURVEY_AFTER_ELEMENTS && !survey_rest(scanner, tag))))
        return NULL;
    MusterElement *element = mul_allocate(scanner->reading, sizeof *element);
    element->reading = scanner->reading;
    if (!read_start_tag(scanner, tag, scanner->depth, scanner->tally, element))
        return NULL;

    index_text_up_to(scanner, tag);
    append_span(scanner, &element->open);
    adopt(scanner, element);
    if (!is_self_closed(element)) {
        scanner->open = element;
        scanner->depth++;
    }
    return tag + element->open.length;
}

static const char *scan_end_tag(Scanner *scanner, const char *tag)
{
    MusterElement *element = scanner->open;
    const char *name = tag + 2, *name_end = mul_skip_name(name, scanner->end);
    const char *at = mul_skip_space(name_end, scanner->end);
    if (!element || at == scanner->end || *at++ != '>' || name_end - name != element->name_length ||
        memcmp(name, element->open.data + 1, element->name_length) != 0)
        return NULL;

    index_text_up_to(scanner, tag);
    element->close = mul_span_new(scanner->reading, tag, at - tag);
    append_span(scanner, element->close);
    scanner->open = element->parent;
    scanner->depth--;
    return at;
}

MusterElement *mul_scan(MulReading *reading, const char *text, gsize length, MulSpan *ring, MulTally *tally,
                        GError **error)
{
    Scanner scanner = {reading, ring, tally, text, text + length, .error = error};
    ring->previous = ring->next = ring;

    for (const char *at = text, *tag; (tag = memchr(at, '<', scanner.end - at));) {
        at = mul_skip_aside(tag, scanner.end);
        if (at == tag)
            at = is_end_tag(&scanner, tag) ? scan_end_tag(&scanner, tag) : scan_start_tag(&scanner, tag);
        if (!at)
            return NULL;
    }
    index_text_up_to(&scanner, scanner.end);
    return scanner.open ? NULL : scanner.root;
}
