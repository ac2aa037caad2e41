#include "config.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "event-text.h"

#include <glib/gi18n-lib.h>

#define GROUP "Event"
#define HEADING "[" GROUP "]"

static void line_clear(gpointer data)
{
    EventLine *line = data;
    g_free(line->text);
    g_free(line->key);
    g_free(line->value);
}

void event_text_free(EventText *text)
{
    g_array_unref(text->lines);
    g_free(text);
}

gboolean event_locate_error(GError **error, const char *source, int line)
{
    g_prefix_error(error, _("%s, line %d: "), source, line);
    if (error && *error)
        (*error)->code = MUSTER_ERROR_MALFORMED;
    return FALSE;
}

static gboolean refuse(GError **error, const char *cause)
{
    return error_refuse(error, MUSTER_ERROR_MALFORMED, "%s", cause);
}

static gboolean read_setting(EventLine *line, const char *trimmed, GError **error)
{
    g_autofree char *alone = g_strconcat(HEADING "\n", trimmed, NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_auto(GStrv) keys = NULL;
    if (g_key_file_load_from_data(file, alone, (gsize)-1, G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
        keys = g_key_file_get_keys(file, GROUP, NULL, NULL);
    if (!keys || !keys[0])
        return refuse(error, _("expected key=value, or a comment that starts with #"));
    line->key = g_ascii_strdown(keys[0], -1);
    line->value = g_key_file_get_value(file, GROUP, keys[0], NULL);
    return TRUE;
}

static gboolean read_line(EventLine *line, gboolean *headed, GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(line->text));
    if (strchr(trimmed, '\r'))
        return refuse(error, _("lines must end with LF or CR LF"));
    if (!*trimmed || *trimmed == '#')
        return TRUE;
    if (*headed)
        return read_setting(line, trimmed, error);
    *headed = g_ascii_strcasecmp(trimmed, HEADING) == 0;
    return *headed || refuse(error, _("event rules must begin with [Event]"));
}

static gboolean read_lines(EventText *text, const char *at, const char *end, GError **error)
{
    gboolean headed = FALSE;
    while (at < end) {
        const char *feed = memchr(at, '\n', (size_t)(end - at));
        gssize length = (feed ? feed : end) - at;
        if (length > 0 && at[length - 1] == '\r') {
            text->line_end = "\r\n";
            length--;
        }
        g_array_set_size(text->lines, text->lines->len + 1);
        EventLine *line = &g_array_index(text->lines, EventLine, text->lines->len - 1);
        if (!g_utf8_validate(at, length, NULL))
            return refuse(error, _("this is not UTF-8 text; save the file as UTF-8"));
        line->text = g_strndup(at, (gsize)length);
        if (!read_line(line, &headed, error))
            return FALSE;
        at = feed ? feed + 1 : end;
    }
    return headed || refuse(error, _("event rules must begin with [Event]"));
}

EventText *event_text_read(const char *data, gsize size, const char *source, GError **error)
{
    EventText *text = g_new0(EventText, 1);
    text->lines = g_array_new(FALSE, TRUE, sizeof(EventLine));
    g_array_set_clear_func(text->lines, line_clear);
    text->line_end = "\n";
    text->has_bom =
        size >= strlen(BYTE_ORDER_MARK) && memcmp(data, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0;
    if (read_lines(text, data + (text->has_bom ? strlen(BYTE_ORDER_MARK) : 0), data + size, error))
        return text;
    event_locate_error(error, source, MAX((int)text->lines->len, 1));
    event_text_free(text);
    return NULL;
}

const EventLine *event_text_line(const EventText *text, int number)
{
    return &g_array_index(text->lines, EventLine, number - 1);
}

int event_text_find(const EventText *text, const char *key)
{
    for (int number = 1; number <= (int)text->lines->len; number++)
        if (g_strcmp0(event_text_line(text, number)->key, key) == 0)
            return number;
    return 0;
}

void event_text_set(EventText *text, const char *key, const char *value)
{
    int number = event_text_find(text, key);
    if (number)
        g_array_remove_index(text->lines, (guint)number - 1);
    if (!value)
        return;
    EventLine line = {g_strconcat(key, "=", value, NULL), g_strdup(key), g_strdup(value)};
    g_array_insert_val(text->lines, number ? (guint)number - 1 : text->lines->len, line);
}

char *event_text_dup(const EventText *text)
{
    GString *out = g_string_new(text->has_bom ? BYTE_ORDER_MARK : "");
    for (int number = 1; number <= (int)text->lines->len; number++)
        g_string_append(g_string_append(out, event_text_line(text, number)->text), text->line_end);
    return g_string_free(out, FALSE);
}
