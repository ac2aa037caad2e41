/* Crash recovery: copies of unsaved documents under XDG_STATE_HOME. A draft is locked for as long as its
 * MusterDraft lives, so one that can be locked was left by a program that is no longer running. */
#pragma once

#include <muster/document.h>

MUSTER_BEGIN_DECLS

typedef struct MusterDraft MusterDraft;

/* One for each open document. It touches the disk only when first written. */
MusterDraft *muster_draft_new(void);
/* Waits for a write under way. What is on the disk stays, as an orphan, unless it was discarded. */
void muster_draft_free(MusterDraft *draft);

/* Takes the document's present bytes and writes them on a worker thread, after any earlier write. */
void muster_draft_write(MusterDraft *draft, MusterDocument *document);
/* Waits for the writes under way, and reports the latest one's failure. */
gboolean muster_draft_flush(MusterDraft *draft, GError **error);
/* Whether flushing or discarding it would have to wait. */
gboolean muster_draft_is_writing(MusterDraft *draft);
/* Removes it from the disk, as after a save or a deliberate close. It may be written again. */
void muster_draft_discard(MusterDraft *draft);

/* The MusterDrafts that no running program holds, newest first, now held by the caller, who unrefs the array.
 * Steal one from it to go on using it for its restored document. */
GPtrArray *muster_draft_list_orphans(void);

/* What a listed draft says of itself. Each belongs to the draft. */
const char *muster_draft_name(const MusterDraft *draft);
GFile *muster_draft_file(const MusterDraft *draft); /* NULL if the document had never been saved */
GDateTime *muster_draft_time(const MusterDraft *draft);

/* A modified document with the original file. Saving it is MUSTER_ERROR_CHANGED if that file has changed
 * since the lost program read it. Caller unrefs. */
MusterDocument *muster_draft_restore(MusterDraft *draft, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterDraft, muster_draft_free)

MUSTER_END_DECLS
