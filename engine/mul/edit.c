/* Edits of attributes, text and raw source, and what every edit has in common. */
#include "config.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "layout.h"

#include <glib/gi18n-lib.h>

/* libxml2 reads no longer value than this. */
#define MAX_VALUE_BYTES (9 * 1000 * 1000)

static gboolean may_change(MusterDocument *document)
{
    if (!mul_may_edit(document))
        return FALSE;
    if (document->reading->irreversible)
        mul_refuse(document, g_error_new(MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE,
                                         _("%s cannot be edited without changing other bytes of its %s text. "
                                           "Save it as UTF-8 in a text editor first"),
                                         document->name, document->reading->encoding));
    return !document->reading->irreversible;
}

MusterDocument *mul_begin_edit(const MusterElement *element)
{
    if (!element || !may_change(element->reading->document))
        return NULL;
    if (muster_element_is_attached(element))
        return element->reading->document;
    mul_refuse(element->reading->document,
               g_error_new_literal(MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND, _("That element has been removed")));
    return NULL;
}

void mul_end_edit(MusterChangeKind kind, MusterElement *element, MusterElement *parent)
{
    MulReading *reading = element->reading;
    MUL_ASSIGN(reading->document, reading->edits, reading->edits + 1);
    mul_record_change(reading->document, kind, element, parent);

    /* UTF-8 may be longer than the file's own encoding, so the size is judged by its growth. */
    gsize original = g_bytes_get_size(reading->source);
    gsize growth =
        reading->length > original ? (reading->length - original) * mul_encoding_width(reading) : 0;
    gsize size = g_bytes_get_size(reading->bytes) + growth;
    GError *error = NULL;
    if (size > MUSTER_MAX_DOCUMENT_BYTES && !mul_check_size(size, &error))
        mul_refuse(reading->document, error);
}

gboolean mul_check_name(const char *name, GError **error)
{
    gboolean valid = (g_ascii_isalpha(*name) || *name == '_') &&
                     name[strspn(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-.")] == '\0';
    if (!valid)
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _("“%s” cannot name an element or attribute"),
                    name);
    return valid;
}

static gboolean append_value(const MulReading *reading, GString *out, const char *value, char quote,
                             GError **error)
{
    g_autoptr(GString) escaped = g_string_new(NULL);
    if (!mul_escape(escaped, value, quote, error))
        return FALSE;
    if (escaped->len > MAX_VALUE_BYTES)
        return error_refuse(error, MUSTER_ERROR_LIMIT, "%s", _("The text is too long for a unit list"));
    mul_append_encodable(reading, out, escaped->str, escaped->len, FALSE);
    return TRUE;
}

gboolean mul_append_attribute(const MulReading *reading, GString *out, const char *name, const char *value,
                              GError **error)
{
    g_string_append_c(out, ' ');
    g_string_append(out, name);
    g_string_append(out, "=\"");
    if (!mul_check_name(name, error) || !append_value(reading, out, value, '"', error))
        return FALSE;
    g_string_append_c(out, '"');
    return TRUE;
}

/* Writes ELEMENT's start tag with one attribute changed, added after the others, or left out. */
static gboolean rewrite_tag(const MusterElement *element, const char *name, const char *value, GString *tag,
                            GError **error)
{
    const char *start = element->open.data, *end = start + element->open.length;
    const char *at = start + 1 + element->name_length;
    gsize count = 0;
    MulRawAttribute raw;
    for (const char *next; (next = mul_read_attribute(at, end, &raw)); at = next, count++) {
        if (raw.name_length != strlen(name) || !mul_has_prefix(raw.name, end, name))
            continue;
        g_string_append_len(tag, start, (value ? raw.value : at) - start);
        if (value && !append_value(element->reading, tag, value, raw.value[-1], error))
            return FALSE;
        const char *rest = value ? raw.value + raw.value_length : next;
        g_string_append_len(tag, rest, end - rest);
        return TRUE;
    }
    g_string_append_len(tag, start, at - start);
    if (!mul_check_attribute_count(count + 1, error) ||
        (value && !mul_append_attribute(element->reading, tag, name, value, error)))
        return FALSE;
    g_string_append_len(tag, at, end - at);
    return TRUE;
}

void muster_element_set(MusterElement *element, const char *attribute, const char *value)
{
    MusterDocument *document = mul_begin_edit(element);
    if (!document || g_strcmp0(muster_element_get(element, attribute), value) == 0)
        return;
    GError *error = NULL;
    g_autoptr(GString) tag = g_string_new(NULL);
    if (!rewrite_tag(element, attribute, value, tag, &error)) {
        mul_refuse(document, error);
        return;
    }
    mul_replace_start_tag(element, tag);
    mul_end_edit(MUSTER_CHANGE_EDITED, element, element->parent);
}

void muster_element_set_int(MusterElement *element, const char *attribute, int value)
{
    char text[16];
    g_snprintf(text, sizeof text, "%d", value);
    muster_element_set(element, attribute, text);
}

static void append_comments(GString *out, const MusterElement *element)
{
    for (const MulSpan *span = element->open.next; span != element->close; span = span->next) {
        const char *at = span->data, *end = at + span->length;
        for (const char *aside; (aside = memchr(at, '<', end - at));) {
            at = mul_skip_aside(aside, end);
            if (!mul_has_prefix(aside, end, MUL_CDATA_OPEN))
                g_string_append_len(out, aside, at - aside);
        }
    }
}

void muster_element_set_text(MusterElement *element, const char *text)
{
    MusterDocument *document = mul_begin_edit(element);
    if (!document)
        return;
    g_return_if_fail(element->first == NULL);
    g_autofree char *present = muster_element_dup_text(element);
    if (g_str_equal(present, text))
        return;

    GError *error = NULL;
    g_autoptr(GString) content = g_string_new(NULL);
    if (!append_value(element->reading, content, text, 0, &error)) {
        mul_refuse(document, error);
        return;
    }
    mul_open_up(element);
    append_comments(content, element);
    mul_replace_content(element, content);
    mul_end_edit(MUSTER_CHANGE_EDITED, element, element->parent);
}

static GBytes *apply_splices(GBytes *source, const MusterSplice *splices, gsize count, GError **error)
{
    gsize length, copied = 0;
    const char *text = text_of_bytes(source, &length);
    g_autoptr(GString) result = g_string_sized_new(length);
    for (const MusterSplice *splice = splices; count > 0; splice++, count--) {
        if (splice->offset < copied || splice->offset > length || splice->length > length - splice->offset) {
            g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                                _("The changes overlap, or lie outside the file"));
            return NULL;
        }
        g_string_append_len(result, text + copied, splice->offset - copied);
        g_string_append(result, splice->text);
        copied = splice->offset + splice->length;
    }
    g_string_append_len(result, text + copied, length - copied);
    return g_string_free_to_bytes(g_steal_pointer(&result));
}

void muster_document_splice(MusterDocument *document, const MusterSplice *splices, gsize count)
{
    if (!may_change(document))
        return;
    GError *error = NULL;
    g_autoptr(GBytes) before = muster_document_dup_source(document);
    g_autoptr(GBytes) after = apply_splices(before, splices, count, &error);
    if (after && g_bytes_equal(before, after))
        return;
    g_autoptr(GBytes) bytes = after ? mul_encode(document->reading, after, &error) : NULL;
    MulReading *reading = bytes ? mul_reading_new(document, bytes, &error) : NULL;
    if (!reading) {
        mul_refuse(document, error);
        return;
    }
    g_ptr_array_add(document->readings, reading);
    MUL_ASSIGN(document, document->reading, reading);
    mul_record_change(document, MUSTER_CHANGE_RELOADED, NULL, NULL);
}
