#include "paint/words.h"

char *muster_signed_text(int value)
{
    return g_strdup_printf("%s%'d", value < 0 ? "−" : value > 0 ? "+" : "", ABS(value));
}

char *muster_join_facts(const char *const *facts, gsize count)
{
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < count; i++)
        if (facts[i] && *facts[i])
            g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", facts[i]);
    return g_string_free(text, FALSE);
}
