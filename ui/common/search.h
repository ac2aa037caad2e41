/* Finds typed words anywhere in a label, in any order, case or accents. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A label as muster_search_matches() takes it. Caller frees. */
char *muster_search_fold(const char *text);
/* Caller frees with g_strfreev. */
char **muster_search_words(const char *typed);
gboolean muster_search_matches(const char *folded, char **words);

G_END_DECLS
