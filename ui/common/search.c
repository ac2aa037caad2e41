#include "common/search.h"

#include <string.h>

char *muster_search_fold(const char *text)
{
    g_autofree char *plain = g_str_to_ascii(text, "C");
    return g_ascii_strdown(plain, -1);
}

char **muster_search_words(const char *typed)
{
    g_autofree char *folded = muster_search_fold(typed);
    return g_strsplit(folded, " ", -1);
}

gboolean muster_search_matches(const char *folded, char **words)
{
    for (char **word = words; *word; word++)
        if (!strstr(folded, *word))
            return FALSE;
    return TRUE;
}
