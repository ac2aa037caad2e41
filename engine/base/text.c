#include "text.h"

#include <string.h>

bool text_is_blank(const char *text)
{
    while (text && g_ascii_isspace(*text))
        text++;
    return !text || !*text;
}

bool text_to_int(const char *text, int *number)
{
    if (!text)
        return false;
    const char *digit = text + (*text == '-' || *text == '+');
    gint64 value = 0;
    do {
        if (!g_ascii_isdigit(*digit) || (value = value * 10 + (*digit - '0')) > G_MAXINT)
            return false;
    } while (*++digit);
    *number = (int)(*text == '-' ? -value : value);
    return true;
}

bool text_is_true(const char *text)
{
    return text && g_ascii_strcasecmp(text, "true") == 0;
}

const char *text_or_null(const char *text)
{
    return text_is_blank(text) ? NULL : text;
}

const char *text_of_bytes(GBytes *bytes, gsize *length)
{
    const char *text = g_bytes_get_data(bytes, length);
    return text ? text : "";
}

char *text_dup_valid(GBytes *bytes)
{
    gsize length = 0;
    const char *text = text_of_bytes(bytes, &length);
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
    return g_strdup(text_skip_mark(valid));
}

const char *text_skip_mark(const char *text)
{
    return g_str_has_prefix(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
}

GString *text_next_item(GString *list)
{
    return list->len > 0 ? g_string_append(list, ", ") : list;
}

void text_add_item(GString *list, const char *item)
{
    g_string_append(text_next_item(list), item);
}

char *text_join_name(const char *chassis, const char *model)
{
    return text_is_blank(model) ? g_strdup(chassis) : g_strconcat(chassis, " ", model, NULL);
}

int text_compare_items(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}
