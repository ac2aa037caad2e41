#include "layout.h"
#include "engine/base/text.h"

/* Removals can leave any number of spans on one line; looking through them all would make edits quadratic. */
#define MAX_SPANS_ON_A_LINE 64
#define DEFAULT_INDENT_STEP "\t"

/* Each moves over one byte and returns it, or returns -1 at the document's edge. */

static int step_back(MulPosition *position)
{
    while (position->offset == 0) {
        MulSpan *previous = position->span->previous;
        if (!previous->data)
            return -1;
        *position = (MulPosition){previous, previous->length};
    }
    return (guchar)position->span->data[--position->offset];
}

static int step_on(MulPosition *position)
{
    while (position->span->data && position->offset == position->span->length)
        *position = (MulPosition){position->span->next, 0};
    return position->span->data ? (guchar)position->span->data[position->offset++] : -1;
}

/* If TAG begins its line, and START is given, that is set to the end of the line before. */
static MulMargin margin_before(const MulSpan *tag, MulPosition *start)
{
    MulMargin margin = {""};
    MulPosition position = {(MulSpan *)tag, 0};
    int length = 0, c = step_back(&position);
    for (; (c == ' ' || c == '\t') && length < MUL_MAX_INDENT; c = step_back(&position))
        margin.indent[length++] = (char)c;
    if (!mul_is_line_end(c))
        return (MulMargin){""};

    g_strreverse(margin.indent);
    margin.end = c == '\r' ? "\r" : "\n";
    MulPosition earlier = position;
    if (c == '\n' && step_back(&earlier) == '\r') {
        margin.end = "\r\n";
        position = earlier;
    }
    if (start)
        *start = position;
    return margin;
}

const char *mul_usual_line_end(const MulReading *reading)
{
    return mul_first_line_end(text_of_bytes(reading->source, NULL), g_bytes_get_size(reading->source));
}

MulMargin mul_margin_of(const MusterElement *element)
{
    MulMargin margin = margin_before(&element->open, NULL);
    if (element == element->reading->root && !*margin.end)
        margin.end = mul_usual_line_end(element->reading);
    return margin;
}

/* Past the text and comments that share ELEMENT's last line, such as the name after a destroyed location.
 * Straight after the element if another tag is on that line. */
static MulPosition end_of_line(const MusterElement *element)
{
    MulSpan *first = mul_last_span(element)->next, *span = first;
    for (int visited = 0; span->data && visited < MAX_SPANS_ON_A_LINE; span = span->next, visited++) {
        for (const char *at = span->data, *end = at + span->length; at < end;) {
            if (mul_is_line_end(*at))
                return (MulPosition){span, at - span->data};
            const char *next = *at == '<' ? mul_skip_aside(at, end) : at + 1;
            if (next == at)
                return (MulPosition){first, 0};
            at = next;
        }
    }
    return (MulPosition){first, 0};
}

static gboolean ends_its_line(const MusterElement *element)
{
    MulPosition position = {mul_last_span(element)->next, 0};
    int c = step_on(&position);
    for (int length = 0; (c == ' ' || c == '\t') && length < MUL_MAX_INDENT; length++)
        c = step_on(&position);
    return mul_is_line_end(c);
}

static void join(MulReading *reading, MulSpan *left, MulSpan *right)
{
    MUL_ASSIGN(reading->document, left->next, right);
    MUL_ASSIGN(reading->document, right->previous, left);
}

static gsize length_of(const MulSpan *first, const MulSpan *last)
{
    gsize length = last->length;
    for (const MulSpan *span = first; span != last; span = span->next)
        length += span->length;
    return length;
}

static void link_spans(MulReading *reading, MulSpan *first, MulSpan *last, MulSpan *before)
{
    join(reading, before->previous, first);
    join(reading, last, before);
    MUL_ASSIGN(reading->document, reading->length, reading->length + length_of(first, last));
}

static void unlink_spans(MulReading *reading, MulSpan *first, MulSpan *last)
{
    join(reading, first->previous, last->next);
    MUL_ASSIGN(reading->document, reading->length, reading->length - length_of(first, last));
}

static MulSpan *link_text(MulReading *reading, const GString *text, MulSpan *before)
{
    if (text->len == 0)
        return NULL;
    MulSpan *span = mul_span_new(reading, mul_keep(reading, text), text->len);
    link_spans(reading, span, span, before);
    return span;
}

static void link_margin(MulReading *reading, const MulMargin *margin, MulSpan *before)
{
    g_autoptr(GString) text = g_string_new(margin->end);
    link_text(reading, g_string_append(text, margin->indent), before);
}

/* Returns the span that begins at POSITION. */
static MulSpan *split_at(MulReading *reading, MulPosition position)
{
    MulSpan *span = position.span;
    if (position.offset == 0)
        return span;
    MulSpan *rest = mul_span_new(reading, span->data + position.offset, span->length - position.offset);
    MUL_ASSIGN(reading->document, span->length, position.offset);
    join(reading, rest, span->next);
    join(reading, span, rest);
    return rest;
}

void mul_replace_start_tag(MusterElement *element, const GString *tag)
{
    MulReading *reading = element->reading;
    MUL_ASSIGN(reading->document, reading->length, reading->length - element->open.length + tag->len);
    MUL_ASSIGN(reading->document, element->open.data, mul_keep(reading, tag));
    MUL_ASSIGN(reading->document, element->open.length, tag->len);
    MUL_ASSIGN(reading->document, element->decoded, NULL);
}

void mul_replace_content(MusterElement *element, const GString *content)
{
    if (element->open.next != element->close)
        unlink_spans(element->reading, element->open.next, element->close->previous);
    link_text(element->reading, content, element->close);
}

void mul_open_up(MusterElement *element)
{
    if (element->close)
        return;
    g_autoptr(GString) tag = g_string_new_len(element->open.data, element->open.length - strlen("/>"));
    mul_replace_start_tag(element, g_string_append_c(tag, '>'));
    g_string_printf(tag, "</%.*s>", (int)element->name_length, element->open.data + 1);
    MulSpan *close = link_text(element->reading, tag, element->open.next);
    MUL_ASSIGN(element->reading->document, element->close, close);
}

/* What OUTER's indent grows by at its first child, into STEP. */
static gboolean find_indent_step(const MusterElement *outer, MulMargin *step)
{
    if (!outer || !outer->first)
        return FALSE;
    MulMargin around = mul_margin_of(outer), within = mul_margin_of(outer->first);
    if (!*around.end || !*within.end || !g_str_has_prefix(within.indent, around.indent))
        return FALSE;
    g_strlcpy(step->indent, within.indent + strlen(around.indent), sizeof step->indent);
    return TRUE;
}

static MulMargin margin_inside(const MusterElement *parent, MulMargin margin)
{
    MulMargin step = {"", DEFAULT_INDENT_STEP};
    const MusterElement *examples[] = {parent->previous, parent->next, parent->parent};
    for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
        if (find_indent_step(examples[i], &step))
            break;
    }
    g_strlcat(margin.indent, step.indent, sizeof margin.indent);
    return margin;
}

static MulPlacement plan_only_child(MusterElement *parent)
{
    mul_open_up(parent);
    MulPlacement placement = {parent, NULL, {parent->close, 0}, {""}, {""}, {""}};
    MulMargin closing = margin_before(parent->close, &placement.position);
    if (!*closing.end)
        placement.after = closing = mul_margin_of(parent);
    if (*closing.end)
        placement.before = placement.margin = margin_inside(parent, closing);
    return placement;
}

static MulPlacement plan_before(MusterElement *sibling)
{
    MulMargin margin = mul_margin_of(sibling);
    return (MulPlacement){sibling->parent, sibling->previous, {&sibling->open, 0}, margin, {""}, margin};
}

static MulPlacement plan_after(MusterElement *sibling)
{
    MulMargin margin = mul_margin_of(sibling);
    MulPosition position =
        *margin.end ? end_of_line(sibling) : (MulPosition){mul_last_span(sibling)->next, 0};
    return (MulPlacement){sibling->parent, sibling, position, margin, margin, {""}};
}

MulPlacement mul_plan_placement(MusterElement *anchor, MusterPlace place)
{
    if (place == MUSTER_PLACE_BEFORE)
        return plan_before(anchor);
    if (place == MUSTER_PLACE_AFTER)
        return plan_after(anchor);
    if (!anchor->first)
        return plan_only_child(anchor);
    return place == MUSTER_PLACE_FIRST_CHILD ? plan_before(anchor->first) : plan_after(anchor->last);
}

/* Either sibling may be NULL, for that end of PARENT's children. */
static void join_siblings(MusterElement *parent, MusterElement *left, MusterElement *right)
{
    MusterElement **forwards = left ? &left->next : &parent->first;
    MusterElement **backwards = right ? &right->previous : &parent->last;
    MUL_ASSIGN(parent->reading->document, *forwards, right);
    MUL_ASSIGN(parent->reading->document, *backwards, left);
}

void mul_put_in(MusterElement *element, const MulPlacement *placement)
{
    MulReading *reading = element->reading;
    MulSpan *following = split_at(reading, placement->position);
    link_margin(reading, &placement->before, following);
    link_spans(reading, &element->open, mul_last_span(element), following);
    link_margin(reading, &placement->after, following);

    MusterElement *parent = placement->parent, *previous = placement->previous;
    join_siblings(parent, element, previous ? previous->next : parent->first);
    join_siblings(parent, previous, element);
    MUL_ASSIGN(reading->document, element->parent, parent);
}

/* Text that a removal brings together must not spell "]]>". */
static void keep_brackets_apart(MulReading *reading, MulSpan *seam)
{
    int left = step_back(&(MulPosition){seam, 0}), right = step_on(&(MulPosition){seam, 0});
    if (left == ']' && (right == ']' || right == '>'))
        link_margin(reading, &(MulMargin){"", " "}, seam);
}

void mul_take_out(MusterElement *element)
{
    MulReading *reading = element->reading;
    MulPosition start = {&element->open, 0};
    if (ends_its_line(element))
        margin_before(&element->open, &start);
    MulSpan *last = mul_last_span(element);
    unlink_spans(reading, split_at(reading, start), last);
    keep_brackets_apart(reading, last->next);

    join_siblings(element->parent, element->previous, element->next);
    MUL_ASSIGN(reading->document, element->parent, NULL);
    MUL_ASSIGN(reading->document, element->previous, NULL);
    MUL_ASSIGN(reading->document, element->next, NULL);
}
