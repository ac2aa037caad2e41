#pragma once

#include "reading.h"

typedef struct MulHistory MulHistory;

/* Names a point in the history. */
typedef guint64 MulState;
#define MUL_NO_STATE G_MAXUINT64

struct MusterDocument {
    MulReading *reading;
    GPtrArray *readings; /* those that a splice replaced are kept, with their elements, for undo */
    MulHistory *history;
    guint64 revision, numbered_revision;
    MusterChangeFunc listener;
    gpointer listener_data;

    char *name;
    GFile *file;
    GBytes *saved_bytes;
    MulState saved_state;
    gboolean saving;
};

/* history.c */

MulHistory *mul_history_new(void);
void mul_history_free(MulHistory *history);
MulState mul_history_state(const MulHistory *history);
gboolean mul_history_in_transaction(const MulHistory *history);
void mul_history_stop_merging(MulHistory *history);

/* Whether an edit may go ahead: there is a transaction, and it has not failed. */
gboolean mul_may_edit(MusterDocument *document);
/* Fails the innermost transaction. Takes ERROR. */
void mul_refuse(MusterDocument *document, GError *error);
void mul_remember(MusterDocument *document, gpointer field);
/* Ends each edit. */
void mul_record_change(MusterDocument *document, MusterChangeKind kind, MusterElement *element,
                       MusterElement *parent);

/* Every edit assigns through this, which is all that undo needs. FIELD is a pointer or a gsize. */
#define MUL_ASSIGN(document, field, value)                  \
    G_STMT_START                                            \
    {                                                       \
        G_STATIC_ASSERT(sizeof(field) == sizeof(gpointer)); \
        mul_remember(document, (gpointer) & (field));       \
        (field) = (value);                                  \
    }                                                       \
    G_STMT_END

/* edit.c */

/* The document of an element that may be edited, or NULL, having refused the edit if that is called for. */
MusterDocument *mul_begin_edit(const MusterElement *element);
/* Records the change, and refuses it if the document has outgrown a limit. */
void mul_end_edit(MusterChangeKind kind, MusterElement *element, MusterElement *parent);
/* Appends ` name="value"`. */
gboolean mul_append_attribute(const MulReading *reading, GString *out, const char *name, const char *value,
                              GError **error);
gboolean mul_check_name(const char *name, GError **error);

/* file.c */

/* Reads no more than a document may hold. Caller unrefs. */
GBytes *mul_read_file(GFile *file, GCancellable *cancellable, GError **error);
/* Whether FILE is there and holds something other than BYTES. */
gboolean mul_file_differs(GFile *file, GBytes *bytes);
gboolean mul_is_same_file(GFile *a, GFile *b);
/* The last part of its name, for people. Caller frees. */
char *mul_dup_file_name(GFile *file);
