/* Notices when a document's file stops holding what was last loaded or saved. */
#pragma once

#include <muster/document.h>

typedef enum {
    MUSTER_DISK_SAME,
    MUSTER_DISK_CHANGED,
    MUSTER_DISK_DELETED,
} MusterDiskState;

typedef struct MusterDiskWatch MusterDiskWatch;

/* Called each time that the file is found to have been written or removed, and never after the watch is
 * freed. */
typedef void (*MusterDiskFunc)(MusterDiskState state, gpointer data);

/* Watches the document's file against what the document has saved by now. It looks once at the start. */
MusterDiskWatch *muster_disk_watch_new(MusterDocument *document, MusterDiskFunc func, gpointer data);
void muster_disk_watch_free(MusterDiskWatch *watch);

/* Looks without waiting to hear of a change. */
void muster_disk_watch_check(MusterDiskWatch *watch);
