/* Edits that add, move and remove whole elements. */
#include "config.h"

#include "engine/base/error.h"
#include "layout.h"

#include <glib/gi18n-lib.h>

static MusterElement *parent_for(MusterElement *anchor, MusterPlace place)
{
    return place == MUSTER_PLACE_BEFORE || place == MUSTER_PLACE_AFTER ? anchor->parent : anchor;
}

static gboolean check_not_root(const MusterElement *parent, GError **error)
{
    if (!parent)
        g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                            _("A unit list has exactly one outermost element"));
    return parent != NULL;
}

static int depth_of(const MusterElement *element)
{
    int depth = 0;
    for (; element; element = element->parent)
        depth++;
    return depth;
}

static int height_of(const MusterElement *element)
{
    int height = 0;
    for (const MusterElement *child = element->first; child; child = child->next) {
        int child_height = height_of(child);
        height = MAX(height, child_height);
    }
    return height + 1;
}

static gboolean check_room(const MusterElement *parent, int height, GError **error)
{
    return check_not_root(parent, error) && mul_check_depth(depth_of(parent) + height, error);
}

static void set_tally(MulReading *reading, MulTally tally)
{
    MUL_ASSIGN(reading->document, reading->tally.elements, tally.elements);
    MUL_ASSIGN(reading->document, reading->tally.units, tally.units);
}

/* MARKUP is one well-formed element, which the encoding can hold. */
static MusterElement *add_markup(const GString *markup, const MulPlacement *placement, GError **error)
{
    MulReading *reading = placement->parent->reading;
    MulTally tally = reading->tally;
    MulSpan *ring = mul_span_new(reading, NULL, 0);
    MusterElement *element = mul_scan(reading, mul_keep(reading, markup), markup->len, ring, &tally, error);
    if (element) {
        set_tally(reading, tally);
        mul_put_in(element, placement);
        mul_end_edit(MUSTER_CHANGE_ADDED, element, placement->parent);
    }
    return element;
}

static gboolean write_tag(const MulReading *reading, GString *tag, const char *name, va_list attributes,
                          GError **error)
{
    if (!mul_check_name(name, error))
        return FALSE;
    g_string_append(g_string_append_c(tag, '<'), name);
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    for (const char *attribute; (attribute = va_arg(attributes, const char *));) {
        const char *value = va_arg(attributes, const char *);
        if (!value)
            continue;
        g_assert(!g_ptr_array_find_with_equal_func(written, attribute, g_str_equal, NULL));
        g_ptr_array_add(written, (gpointer)attribute);
        if (!mul_append_attribute(reading, tag, attribute, value, error))
            return FALSE;
    }
    g_string_append(tag, "/>");
    return TRUE;
}

MusterElement *muster_element_insert(MusterElement *anchor, MusterPlace place, const char *name, ...)
{
    MusterDocument *document = mul_begin_edit(anchor);
    if (!document)
        return NULL;
    GError *error = NULL;
    g_autoptr(GString) tag = g_string_new(NULL);
    va_list attributes;
    va_start(attributes, name);
    gboolean written = write_tag(anchor->reading, tag, name, attributes, &error);
    va_end(attributes);

    MusterElement *element = NULL;
    if (written && check_room(parent_for(anchor, place), 1, &error)) {
        MulPlacement placement = mul_plan_placement(anchor, place);
        element = add_markup(tag, &placement, &error);
    }
    if (!element)
        mul_refuse(document, error);
    return element;
}

/* How a copy's lines and characters must change to suit where it is going. */
typedef struct {
    const MulReading *destination;
    MulMargin from, to;
    const char *line_end; /* NULL to keep them as they are */
    GString *out;
} Copier;

static void copy_characters(Copier *copier, const char *at, const char *end, gboolean in_cdata)
{
    for (const char *run = at; run < end; run = at) {
        while (at < end && !(copier->line_end && mul_is_line_end(*at)))
            at++;
        mul_append_encodable(copier->destination, copier->out, run, at - run, in_cdata);
        if (at < end) {
            g_string_append(copier->out, copier->line_end);
            at += mul_has_prefix(at, end, "\r\n") ? 2 : 1;
        }
    }
}

static void copy_tag(Copier *copier, const MulSpan *tag)
{
    copy_characters(copier, tag->data, tag->data + tag->length, FALSE);
}

static void copy_text_between(Copier *copier, const MulSpan *after, const MulSpan *before)
{
    g_autoptr(GString) text = g_string_new(NULL);
    mul_append_spans(text, after->next, before);
    const char *at = text->str, *end = text->str + text->len;
    for (const char *aside; (aside = memchr(at, '<', end - at));) {
        copy_characters(copier, at, aside, FALSE);
        at = mul_skip_aside(aside, end);
        copy_characters(copier, aside, at, mul_has_prefix(aside, end, MUL_CDATA_OPEN));
    }
    copy_characters(copier, at, end, FALSE);
}

/* Shifts the tag that is about to be copied, if it begins a line. */
static void shift_indent(Copier *copier)
{
    GString *out = copier->out;
    gsize start = out->len;
    while (start > 0 && (out->str[start - 1] == ' ' || out->str[start - 1] == '\t'))
        start--;
    if (!*copier->from.end || !*copier->to.end || start == 0 || !mul_is_line_end(out->str[start - 1]) ||
        !g_str_has_prefix(out->str + start, copier->from.indent))
        return;
    g_string_erase(out, start, strlen(copier->from.indent));
    g_string_insert(out, start, copier->to.indent);
}

static void copy_element(Copier *copier, const MusterElement *element)
{
    copy_tag(copier, &element->open);
    const MulSpan *after = &element->open;
    for (const MusterElement *child = element->first; child; child = child->next) {
        copy_text_between(copier, after, &child->open);
        shift_indent(copier);
        copy_element(copier, child);
        after = mul_last_span(child);
    }
    if (!element->close)
        return;
    copy_text_between(copier, after, element->close);
    if (element->first)
        shift_indent(copier);
    copy_tag(copier, element->close);
}

/* A name is the one place where a numeric reference cannot stand in for a character. */
static gboolean check_names_encodable(const MulReading *destination, const GString *markup, GError **error)
{
    MusterProblem problem = {0};
    gsize element_count;
    if (!destination->converted || mul_is_well_formed(markup->str, markup->len, &element_count, &problem))
        return TRUE;
    g_free((char *)problem.cause);
    return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                        _("The name of an element or attribute cannot be written in %s"),
                        destination->encoding);
}

static MusterElement *add_copy(const MusterElement *original, MusterElement *anchor, MusterPlace place,
                               GError **error)
{
    if (!check_room(parent_for(anchor, place), height_of(original), error))
        return NULL;
    MulMargin margin = muster_element_is_attached(original) ? mul_margin_of(original) : (MulMargin){""};
    MulPlacement placement = mul_plan_placement(anchor, place);
    g_autoptr(GString) markup = g_string_new(NULL);
    Copier copier = {anchor->reading, margin, placement.margin, .out = markup};
    if (original->reading != anchor->reading)
        copier.line_end = *placement.margin.end ? placement.margin.end : mul_usual_line_end(anchor->reading);
    copy_element(&copier, original);
    return check_names_encodable(anchor->reading, markup, error) ? add_markup(markup, &placement, error)
                                                                 : NULL;
}

MusterElement *muster_element_copy(const MusterElement *original, MusterElement *anchor, MusterPlace place)
{
    MusterDocument *document = original ? mul_begin_edit(anchor) : NULL;
    if (!document)
        return NULL;
    GError *error = NULL;
    MusterElement *copy = add_copy(original, anchor, place, &error);
    if (!copy)
        mul_refuse(document, error);
    return copy;
}

static gboolean is_already_there(const MusterElement *element, const MusterElement *anchor, MusterPlace place)
{
    switch (place) {
    case MUSTER_PLACE_BEFORE:
        return element == anchor || element == anchor->previous;
    case MUSTER_PLACE_AFTER:
        return element == anchor || element == anchor->next;
    case MUSTER_PLACE_FIRST_CHILD:
        return element == anchor->first;
    default:
        return element == anchor->last;
    }
}

static gboolean check_outside(const MusterElement *parent, const MusterElement *element, GError **error)
{
    while (parent && parent != element)
        parent = parent->parent;
    if (parent)
        g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                            _("An element cannot move into itself"));
    return !parent;
}

static void take_out(MusterElement *element)
{
    MusterElement *parent = element->parent;
    mul_take_out(element);
    mul_end_edit(MUSTER_CHANGE_REMOVED, element, parent);
}

void muster_element_move(MusterElement *element, MusterElement *anchor, MusterPlace place)
{
    MusterDocument *document = anchor ? mul_begin_edit(element) : NULL;
    if (!document)
        return;
    g_return_if_fail(anchor->reading->document == document);
    if (!mul_begin_edit(anchor) || is_already_there(element, anchor, place))
        return;
    GError *error = NULL;
    MusterElement *parent = parent_for(anchor, place);
    if (!check_outside(parent, element, &error) || !check_room(parent, height_of(element), &error)) {
        mul_refuse(document, error);
        return;
    }
    take_out(element);
    MulPlacement placement = mul_plan_placement(anchor, place);
    mul_put_in(element, &placement);
    mul_end_edit(MUSTER_CHANGE_ADDED, element, parent);
}

void muster_element_remove(MusterElement *element)
{
    MusterDocument *document = mul_begin_edit(element);
    if (!document)
        return;
    GError *error = NULL;
    if (!check_not_root(element->parent, &error)) {
        mul_refuse(document, error);
        return;
    }
    MulTally held = {0}, all = element->reading->tally;
    for (const MusterElement *inner = element; inner; inner = muster_element_following(inner, element, NULL))
        mul_count_element(&held, inner);
    set_tally(element->reading, (MulTally){all.elements - held.elements, all.units - held.units});
    take_out(element);
}
