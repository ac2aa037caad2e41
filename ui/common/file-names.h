/* How files and folders are named to people. Nothing here reads the disk, though a place that came through
 * the document portal is asked of it. The caller frees each name. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

char *muster_file_name(GFile *file);    /* "Alpha Lance.mul" */
char *muster_list_name(GFile *file);    /* "Alpha Lance" */
char *muster_place_name(GFile *folder); /* "~/Games/Lists" */

G_END_DECLS
