#include "config.h"

#include "engine/base/text.h"
#include "reading.h"

#include <glib/gi18n-lib.h>

#define BLOCK_SIZE (32 * 1024)

gpointer mul_allocate(MulReading *reading, gsize size)
{
    size = (size + sizeof(guint64) - 1) & ~(sizeof(guint64) - 1);
    if (size > BLOCK_SIZE / 4) {
        gpointer block = g_malloc0(size);
        g_ptr_array_add(reading->blocks, block);
        return block;
    }
    if (size >= reading->room_length) {
        reading->room = g_malloc0(BLOCK_SIZE);
        reading->room_length = BLOCK_SIZE;
        g_ptr_array_add(reading->blocks, reading->room);
    }
    reading->room += size;
    reading->room_length -= size;
    return reading->room - size;
}

const char *mul_keep(MulReading *reading, const GString *text)
{
    return memcpy(mul_allocate(reading, text->len), text->str, text->len);
}

MulSpan *mul_span_new(MulReading *reading, const char *data, gsize length)
{
    MulSpan *span = mul_allocate(reading, sizeof *span);
    span->data = data;
    span->length = length;
    return span;
}

void mul_append_spans(GString *out, const MulSpan *first, const MulSpan *end)
{
    for (const MulSpan *span = first; span != end; span = span->next)
        g_string_append_len(out, span->data, span->length);
}

void mul_set_problem(MulReading *reading, MusterProblemKind kind, gsize offset, char *cause)
{
    const char *text = text_of_bytes(reading->source, NULL);
    int column = 1;
    for (gsize i = offset; i > 0 && !mul_is_line_end(text[i - 1]); i--)
        column += (text[i - 1] & 0xC0) != 0x80;
    g_free((char *)reading->problem.cause);
    reading->problem =
        (MusterProblem){kind, mul_count_lines(&(MulLineCounter){0}, text, offset), column, cause};
}

/* libxml2 names whichever construct the end of the file interrupted; people need to hear that it ends early.
 */
static void notice_early_end(MulReading *reading, const char *text, gsize length)
{
    while (length > 0 && mul_is_space(text[length - 1]))
        length--;
    gboolean on_last_line = reading->problem.line >= mul_count_lines(&(MulLineCounter){0}, text, length);
    gboolean inside_tag = length > 0 && text[length - 1] != '>' && memchr(text, '<', length);
    if (reading->problem.kind == MUSTER_PROBLEM_CUT_SHORT ||
        (reading->problem.kind == MUSTER_PROBLEM_SYNTAX && on_last_line && inside_tag))
        mul_set_problem(reading, MUSTER_PROBLEM_CUT_SHORT, length,
                        g_strdup(_("The file ends before its elements are closed, so it was cut short")));
}

static gboolean is_blank(const char *text, gsize length)
{
    const char *end = text + length;
    if (mul_has_prefix(text, end, BYTE_ORDER_MARK))
        text += strlen(BYTE_ORDER_MARK);
    return mul_skip_space(text, end) == end;
}

/* The scanner goes first because it meets a limit far sooner than libxml2 would. */
static gboolean index_source(MulReading *reading, GError **error)
{
    gsize length;
    const char *text = text_of_bytes(reading->source, &length);
    if (is_blank(text, length)) {
        mul_set_problem(reading, MUSTER_PROBLEM_EMPTY, 0, g_strdup(_("The file is empty")));
        return TRUE;
    }

    GError *limit = NULL;
    MusterElement *root = mul_scan(reading, text, length, &reading->ring, &reading->tally, &limit);
    if (limit) {
        g_propagate_error(error, limit);
        return FALSE;
    }

    gsize element_count = 0;
    if (!mul_is_well_formed(text, length, &element_count, &reading->problem)) {
        if (!root)
            notice_early_end(reading, text, length);
    } else if (!root || element_count != reading->tally.elements) {
        mul_set_problem(reading, MUSTER_PROBLEM_SYNTAX, 0, g_strdup(_("Its tags cannot be told apart")));
    } else {
        reading->root = root;
        reading->length = length;
    }
    return TRUE;
}

MulReading *mul_reading_new(MusterDocument *document, GBytes *bytes, GError **error)
{
    if (!mul_check_size(g_bytes_get_size(bytes), error))
        return NULL;

    g_autoptr(MulReading) reading = g_new0(MulReading, 1);
    reading->document = document;
    reading->bytes = g_bytes_ref(bytes);
    reading->blocks = g_ptr_array_new_with_free_func(g_free);
    mul_decode_bytes(reading);
    if (!reading->problem.cause && !index_source(reading, error))
        return NULL;
    if (!reading->root)
        g_ptr_array_set_size(reading->blocks, 0);
    if (reading->converted) {
        g_autoptr(GBytes) again = mul_encode(reading, reading->source, NULL);
        reading->irreversible = !again || !g_bytes_equal(again, bytes);
    }
    return g_steal_pointer(&reading);
}

void mul_reading_free(MulReading *reading)
{
    g_bytes_unref(reading->bytes);
    g_bytes_unref(reading->source);
    g_free(reading->encoding);
    g_free((char *)reading->problem.cause);
    g_ptr_array_unref(reading->blocks);
    g_free(reading);
}
