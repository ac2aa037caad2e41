#include "config.h"

#include "message.h"

#include "server.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>

#define MAX_DEPTH 32
#define MAX_VALUES 200000
#define ESCAPE_LENGTH 6 /* \uXXXX */

static gboolean refuse(GError **error, MusterError code, const char *reason)
{
    g_set_error_literal(error, MUSTER_ERROR, code, reason);
    return FALSE;
}

/* The UTF-16 unit that AT spells, or -1. */
static int read_escape(const char *at, const char *end)
{
    if (end - at < ESCAPE_LENGTH || at[0] != '\\' || at[1] != 'u')
        return -1;
    int unit = 0;
    for (int i = 2; i < ESCAPE_LENGTH; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return -1;
        unit = unit * 16 + g_ascii_xdigit_value(at[i]);
    }
    return unit;
}

static gboolean is_surrogate(int unit, int first)
{
    return unit >= first && unit < first + 0x400;
}

/* The closing quote of the string that opens at AT. NULL if it has none, or spells what is not text. */
static const char *skip_string(const char *at, const char *end)
{
    for (at++; at < end && *at != '"'; at++) {
        if (*at != '\\' || at + 1 == end)
            continue;
        int unit = read_escape(at, end);
        if (is_surrogate(unit, 0xd800) && is_surrogate(read_escape(at + ESCAPE_LENGTH, end), 0xdc00))
            at += ESCAPE_LENGTH;
        else if (at[1] == 'u' && (unit <= 0 || is_surrogate(unit, 0xd800) || is_surrogate(unit, 0xdc00)))
            return NULL;
        at++;
    }
    return at < end ? at : NULL;
}

/* json-glib 1.6 recurses without limit, aborts on half a surrogate pair, and takes comments and single
 * quotes, which could hide either. So it sees only what has passed this. */
static gboolean check_shape(const char *at, const char *end, GError **error)
{
    int depth = 0, values = 0;
    gboolean closed = FALSE;
    for (; at < end; at++) {
        if (g_ascii_isspace(*at))
            continue;
        if (closed || !strchr("{}[]\",:0123456789+-.Eeaflnrstu", *at) || (depth == 0 && !strchr("{[", *at)))
            return refuse(error, MUSTER_ERROR_MALFORMED, _("the message is not one JSON object or array"));
        if (*at == '"' && !(at = skip_string(at, end)))
            return refuse(error, MUSTER_ERROR_MALFORMED,
                          _("a string is not closed, or has an escape that is not a character"));
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        values += *at == ',' || *at == '{' || *at == '[';
        closed = depth == 0;
        if (depth > MAX_DEPTH || values > MAX_VALUES) {
            g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                        _("a message may be %d levels deep and hold %d values at most"), MAX_DEPTH,
                        MAX_VALUES);
            return FALSE;
        }
    }
    return closed || refuse(error, MUSTER_ERROR_MALFORMED, _("the message is cut short"));
}

JsonNode *mcp_message_parse(const char *text, gsize length, GError **error)
{
    if (length > MCP_MAX_MESSAGE_BYTES) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                    _("a message may be %d MiB at most; give a larger list by its path"),
                    MCP_MAX_MESSAGE_BYTES >> 20);
        return NULL;
    }
    if (!g_utf8_validate_len(text, length, NULL)) {
        refuse(error, MUSTER_ERROR_MALFORMED, _("the message is not UTF-8 text"));
        return NULL;
    }
    if (!check_shape(text, text + length, error))
        return NULL;

    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) cause = NULL;
    if (!json_parser_load_from_data(parser, text, (gssize)length, &cause) || !json_parser_get_root(parser)) {
        g_autofree char *reason = g_utf8_make_valid(cause ? cause->message : "", -1);
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, _("the message is not JSON: %s"), reason);
        return NULL;
    }
    return json_node_copy(json_parser_get_root(parser));
}

JsonNode *mcp_member(JsonNode *node, const char *name, GType type)
{
    JsonNode *member = node && JSON_NODE_HOLDS_OBJECT(node)
                           ? json_object_get_member(json_node_get_object(node), name)
                           : NULL;
    return member && json_node_get_value_type(member) == type ? member : NULL;
}

const char *mcp_text_member(JsonNode *node, const char *name)
{
    JsonNode *member = mcp_member(node, name, G_TYPE_STRING);
    return member ? json_node_get_string(member) : NULL;
}
