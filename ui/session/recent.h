/* What is remembered of the lists that were opened. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* URIs, newest first. */
#define MUSTER_SETTING_RECENT "recent-files"

void muster_recent_add(GSettings *settings, GFile *file);
void muster_recent_remove(GSettings *settings, GFile *file);

/* A .mul has no place for a budget. 0 is none. */
int muster_recent_get_budget(GSettings *settings, GFile *file);
void muster_recent_set_budget(GSettings *settings, GFile *file, int budget);

G_END_DECLS
