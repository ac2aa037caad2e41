/* A session's life on disk: loading, saving, drafts against a crash, and changes made by other programs.
 * All of it happens off the main thread.
 *
 * Signals
 *   changed  the state, the location or the notice */
#pragma once

#include "session/session.h"

#include <muster/draft.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_STORAGE (muster_storage_get_type())
G_DECLARE_FINAL_TYPE(MusterStorage, muster_storage, MUSTER, STORAGE, GObject)

typedef enum {
    MUSTER_STORAGE_UNUSED,
    MUSTER_STORAGE_LOADING,
    MUSTER_STORAGE_FAILED,
    MUSTER_STORAGE_OPEN,
} MusterStorageState;

typedef enum {
    MUSTER_NOTICE_NONE,
    MUSTER_NOTICE_RECOVERED, /* the list is a draft that an earlier run left */
    MUSTER_NOTICE_CHANGED,   /* by another program */
    MUSTER_NOTICE_DELETED,
} MusterNotice;

MusterStorage *muster_storage_new(MusterSession *session);

/* Each of these replaces the session's force, once a library is open. */

/* Opening the file that is already open reloads it, and a failure to do that loses nothing. */
void muster_storage_open(MusterStorage *self, GFile *file);
/* An unsaved list called NAME, which starts as FILE's bytes. */
void muster_storage_open_copy(MusterStorage *self, GFile *file, const char *name);
/* The same from BYTES, which count as unsaved work from the start. */
void muster_storage_open_bytes(MusterStorage *self, GBytes *bytes, const char *name);
void muster_storage_open_empty(MusterStorage *self);
/* Takes DRAFT. */
void muster_storage_recover(MusterStorage *self, MusterDraft *draft);

MusterStorageState muster_storage_get_state(MusterStorage *self);
const GError *muster_storage_get_error(MusterStorage *self); /* borrowed; why it failed */
/* The file that is open, is being opened or failed to open. Borrowed; may be NULL. */
GFile *muster_storage_get_location(MusterStorage *self);

MusterNotice muster_storage_get_notice(MusterStorage *self);
void muster_storage_dismiss_notice(MusterStorage *self);
/* Looks for outside changes that no monitor reports, such as on a network share. */
void muster_storage_check_disk(MusterStorage *self);

/* Whether closing would lose anything. */
gboolean muster_storage_is_unsaved(MusterStorage *self);
/* Whether it holds, or is loading, nothing but what is in a file. */
gboolean muster_storage_is_replaceable(MusterStorage *self);
gboolean muster_storage_is_saving(MusterStorage *self);
/* As muster_document_save_async(). */
void muster_storage_save_async(MusterStorage *self, GFile *file, MusterSaveFlags flags,
                               GAsyncReadyCallback callback, gpointer data);
gboolean muster_storage_save_finish(MusterStorage *self, GAsyncResult *result, GError **error);

/* The player is done with the list, so no draft is kept. Disposing without this keeps unsaved work. */
void muster_storage_abandon(MusterStorage *self);

G_END_DECLS
