/* What is remembered of the lists that were opened. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* URIs, newest first. */
#define MUSTER_SETTING_RECENT "recent-files"

void muster_recent_add(GSettings *settings, GFile *file);
void muster_recent_remove(GSettings *settings, GFile *file);

/* KEY is a setting that holds a dictionary by URI. */

/* NULL if FILE has no entry. Caller unrefs. */
GVariant *muster_recent_recall(GSettings *settings, const char *key, GFile *file);
/* Takes a floating VALUE. NULL removes the entry. */
void muster_recent_remember(GSettings *settings, const char *key, GFile *file, GVariant *value);

G_END_DECLS
