/* What is remembered of the lists that were opened, and how their files are named to people. */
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

/* Neither reads the disk, though a place that came through the document portal is asked of it. Caller frees.
 */
char *muster_list_name(GFile *file);    /* "Alpha Lance" */
char *muster_place_name(GFile *folder); /* "~/Games/Lists" */

G_END_DECLS
