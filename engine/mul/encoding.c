/* Between the file's encoding and the UTF-8 that is scanned and edited. */
#include "config.h"

#include "engine/base/text.h"
#include "reading.h"

#include <glib/gi18n-lib.h>
#include <libxml/encoding.h>

#define UTF_8 "UTF-8"
#define DECLARATION "<?xml"

static char *dup_declared_encoding(const char *text, const char *end)
{
    if (!mul_has_prefix(text, end, DECLARATION))
        return NULL;
    MulRawAttribute attribute;
    for (const char *at = text + strlen(DECLARATION); (at = mul_read_attribute(at, end, &attribute));) {
        if (attribute.name_length != strlen("encoding") || !mul_has_prefix(attribute.name, end, "encoding"))
            continue;
        /* iconv takes options after a slash, and a file does not get to choose those. */
        char *name = g_strndup(attribute.value, MIN(attribute.value_length, 40));
        return g_strcanon(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_.", '_');
    }
    return NULL;
}

/* The first bytes outrank the declaration, which an editor leaves alone when it saves in another encoding. */
static char *dup_encoding(const char *text, gsize length)
{
    switch (xmlDetectCharEncoding((const guchar *)text, MIN(length, 4))) {
    case XML_CHAR_ENCODING_UTF16LE:
        return g_strdup("UTF-16LE");
    case XML_CHAR_ENCODING_UTF16BE:
        return g_strdup("UTF-16BE");
    default:
        break;
    }
    g_autofree char *declared = dup_declared_encoding(text, text + length);
    gboolean is_utf_8 = !declared || !*declared || g_ascii_strcasecmp(declared, UTF_8) == 0 ||
                        g_ascii_strcasecmp(declared, "UTF8") == 0;
    return g_strdup(is_utf_8 ? UTF_8 : declared);
}

static void report_bad_byte(MulReading *reading, gsize offset)
{
    mul_set_problem(
        reading, MUSTER_PROBLEM_ENCODING, offset,
        g_strdup_printf(_("This is not %s text: the file was saved in another encoding, or is not "
                          "a unit list"),
                        reading->encoding));
}

static void convert(MulReading *reading, const char *bytes, gsize size)
{
    g_autoptr(GError) error = NULL;
    gsize used = 0, length = 0;
    g_autofree char *text = g_convert(bytes, size, UTF_8, reading->encoding, &used, &length, &error);
    if (error && error->code != G_CONVERT_ERROR_ILLEGAL_SEQUENCE) {
        mul_set_problem(reading, MUSTER_PROBLEM_ENCODING, 0,
                        g_strdup_printf(_("The encoding “%s” is unknown"), reading->encoding));
    } else if (!text || used < size) {
        report_bad_byte(reading, MIN(used, size));
    } else if (mul_has_prefix(bytes, bytes + size, DECLARATION) && !g_str_has_prefix(text, DECLARATION)) {
        report_bad_byte(reading, 0);
    } else {
        g_bytes_unref(reading->source);
        reading->source = g_bytes_new_take(g_steal_pointer(&text), length);
        reading->converted = TRUE;
    }
}

void mul_decode_bytes(MulReading *reading)
{
    gsize length;
    const char *text = text_of_bytes(reading->bytes, &length);
    reading->encoding = dup_encoding(text, length);
    reading->source = g_bytes_ref(reading->bytes);
    if (!g_str_equal(reading->encoding, UTF_8))
        convert(reading, text, length);

    const char *bad = NULL;
    text = text_of_bytes(reading->source, &length);
    if (reading->problem.cause || g_utf8_validate_len(text, length, &bad))
        return;
    if (*bad == '\0')
        mul_set_problem(reading, MUSTER_PROBLEM_ENCODING, bad - text,
                        g_strdup(_("There is a NUL byte here: the file is damaged, or is not a unit list")));
    else
        report_bad_byte(reading, bad - text);
}

GBytes *mul_encode(const MulReading *reading, GBytes *source, GError **error)
{
    if (!reading->converted)
        return g_bytes_ref(source);
    gsize length, size;
    const char *text = text_of_bytes(source, &length);
    char *bytes = g_convert(text, length, reading->encoding, UTF_8, NULL, &size, NULL);
    if (!bytes) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _("The text cannot be written in %s"),
                    reading->encoding);
        return NULL;
    }
    return g_bytes_new_take(bytes, size);
}

/* Converting back as well catches the encodings that quietly put a similar character. */
static gboolean is_encodable(const MulReading *reading, const char *text, gsize length)
{
    if (!reading->converted)
        return TRUE;
    gsize size = 0, length_again = 0;
    g_autofree char *bytes = g_convert(text, length, reading->encoding, UTF_8, NULL, &size, NULL);
    g_autofree char *again =
        bytes ? g_convert(bytes, size, UTF_8, reading->encoding, NULL, &length_again, NULL) : NULL;
    return again && length_again == length && memcmp(again, text, length) == 0;
}

void mul_append_encodable(const MulReading *reading, GString *out, const char *text, gsize length,
                          gboolean in_cdata)
{
    if (is_encodable(reading, text, length)) {
        g_string_append_len(out, text, length);
        return;
    }
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at)) {
        gsize size = g_utf8_next_char(at) - at;
        if (is_encodable(reading, at, size))
            g_string_append_len(out, at, size);
        else
            g_string_append_printf(out, in_cdata ? MUL_CDATA_CLOSE "&#%u;" MUL_CDATA_OPEN : "&#%u;",
                                   g_utf8_get_char(at));
    }
}

gsize mul_encoding_width(const MulReading *reading)
{
    return g_str_has_prefix(reading->encoding, "UTF-16") ? 2 : 1;
}
