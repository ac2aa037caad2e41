#include "config.h"

#include "engine/base/error.h"
#include "markup.h"

#include <glib/gi18n-lib.h>

#define LAST_CHARACTER 0x10FFFF

gboolean mul_has_prefix(const char *at, const char *end, const char *prefix)
{
    gsize length = strlen(prefix);
    return (gsize)(end - at) >= length && memcmp(at, prefix, length) == 0;
}

const char *mul_skip_space(const char *at, const char *end)
{
    while (at < end && mul_is_space(*at))
        at++;
    return at;
}

const char *mul_skip_name(const char *at, const char *end)
{
    static const guint8 ends_name[256] = {
        [' '] = 1, ['\t'] = 1, ['\n'] = 1, ['\r'] = 1, ['='] = 1,
        ['/'] = 1, ['>'] = 1,  ['<'] = 1,  ['"'] = 1,  ['\''] = 1,
    };
    while (at < end && !ends_name[(guchar)*at])
        at++;
    return at;
}

const char *mul_skip_aside(const char *at, const char *end)
{
    static const struct {
        const char *open, *close;
    } asides[] = {{"<!--", "-->"}, {"<?", "?>"}, {MUL_CDATA_OPEN, MUL_CDATA_CLOSE}};

    if (end - at < 2 || (at[1] != '!' && at[1] != '?'))
        return at;
    for (gsize i = 0; i < G_N_ELEMENTS(asides); i++) {
        if (!mul_has_prefix(at, end, asides[i].open))
            continue;
        const char *inside = at + strlen(asides[i].open);
        const char *close = memmem(inside, end - inside, asides[i].close, strlen(asides[i].close));
        return close ? close + strlen(asides[i].close) : NULL;
    }
    return at;
}

const char *mul_find_tag(const char *at, const char *end)
{
    for (const char *tag; at && (tag = memchr(at, '<', end - at));) {
        at = mul_skip_aside(tag, end);
        if (at == tag)
            return tag;
    }
    return NULL;
}

const char *mul_skip_to_value(const char *at, const char *end)
{
    const char *name_end = mul_skip_name(at, end);
    const char *equals = mul_skip_space(name_end, end);
    if (name_end == at || equals == end || *equals != '=')
        return NULL;
    const char *quote = mul_skip_space(equals + 1, end);
    return quote < end && (*quote == '"' || *quote == '\'') ? quote : NULL;
}

const char *mul_read_attribute(const char *at, const char *end, MulRawAttribute *attribute)
{
    const char *name = mul_skip_space(at, end);
    const char *open = mul_skip_to_value(name, end);
    const char *close = open ? memchr(open + 1, *open, end - open - 1) : NULL;
    if (!close)
        return NULL;
    const char *name_end = open;
    while (name_end[-1] == '=' || mul_is_space(name_end[-1]))
        name_end--;
    *attribute = (MulRawAttribute){at, name, open + 1, name_end - name, close - open - 1};
    return close + 1;
}

static gboolean is_allowed(gunichar c)
{
    if (c < ' ')
        return mul_is_space((int)c);
    return g_unichar_validate(c) && c != 0xFFFE && c != 0xFFFF;
}

static const char *read_numeric_reference(const char *at, const char *end, gunichar *character)
{
    int base = at < end && *at == 'x' ? 16 : 10;
    gunichar value = 0;
    for (at += base == 16; at < end && *at != ';'; at++) {
        int digit = g_ascii_xdigit_value(*at);
        if (digit < 0 || digit >= base || value > LAST_CHARACTER)
            return NULL;
        value = value * base + digit;
    }
    *character = value;
    return at < end && is_allowed(value) ? at + 1 : NULL;
}

static const struct {
    char character;
    const char *reference;
} entities[] = {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&apos;"}};

const char *mul_read_reference(const char *at, const char *end, gunichar *character)
{
    if (mul_has_prefix(at, end, "&#"))
        return read_numeric_reference(at + 2, end, character);
    for (gsize i = 0; i < G_N_ELEMENTS(entities); i++) {
        if (mul_has_prefix(at, end, entities[i].reference)) {
            *character = (guchar)entities[i].character;
            return at + strlen(entities[i].reference);
        }
    }
    return NULL;
}

char *mul_decode(char *out, const char *text, gsize length, MulDecoding decoding)
{
    for (const char *at = text, *end = text + length; at < end;) {
        if ((guchar)*at > '&') {
            *out++ = *at++;
            continue;
        }
        gunichar character = 0;
        const char *next =
            *at == '&' && decoding != MUL_DECODE_CDATA ? mul_read_reference(at, end, &character) : NULL;
        if (next) {
            out += g_unichar_to_utf8(character, out);
            at = next;
            continue;
        }
        char c = *at++;
        if (c == '\r') {
            at += at < end && *at == '\n';
            c = '\n';
        }
        *out++ = decoding == MUL_DECODE_ATTRIBUTE && mul_is_space(c) ? ' ' : c;
    }
    return out;
}

static void append_reference(GString *out, char c)
{
    for (gsize i = 0; i < G_N_ELEMENTS(entities); i++) {
        if (entities[i].character == c) {
            g_string_append(out, entities[i].reference);
            return;
        }
    }
    g_string_append_printf(out, "&#%d;", c);
}

static gboolean needs_reference(char c, char quote)
{
    if (c == '&' || c == '<' || c == '\r')
        return TRUE;
    return quote ? c == quote || c == '\t' || c == '\n' : c == '>';
}

gboolean mul_escape(GString *out, const char *text, char quote, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return error_refuse(error, MUSTER_ERROR_INVALID, "%s", _("The text is not valid UTF-8"));
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!is_allowed(character))
            return error_refuse(error, MUSTER_ERROR_INVALID,
                                _("A unit list cannot hold the character U+%04X"), character);
        if (needs_reference(*at, quote))
            append_reference(out, *at);
        else
            g_string_append_unichar(out, character);
    }
    return TRUE;
}

const char *mul_first_line_end(const char *text, gsize length)
{
    for (gsize i = 0; i < MIN(length, 4096) && text[i] != '\n'; i++) {
        if (text[i] == '\r')
            return i + 1 < length && text[i + 1] == '\n' ? "\r\n" : "\r";
    }
    return "\n";
}

int mul_count_lines(MulLineCounter *counter, const char *text, gsize length)
{
    MulLineCounter count = *counter;
    for (gsize i = 0; i < length; i++) {
        count.breaks += text[i] == '\r' || (text[i] == '\n' && !count.after_return);
        count.after_return = text[i] == '\r';
    }
    *counter = count;
    return count.breaks + 1;
}
