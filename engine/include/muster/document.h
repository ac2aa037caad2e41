/* The lossless document: the bytes of an XML file, an index of its elements, edits and their history.
 * It knows no game rule. One thread at a time may use a document, even to read it. */
#pragma once

#include <gio/gio.h>
#include <muster/error.h>

MUSTER_BEGIN_DECLS

#define MUSTER_MAX_DOCUMENT_BYTES (64 * 1024 * 1024)
#define MUSTER_MAX_DOCUMENT_UNITS 20000 /* elements named `entity` */
#define MUSTER_MAX_DOCUMENT_DEPTH 64
#define MUSTER_MAX_DOCUMENT_ELEMENTS 1000000
#define MUSTER_MAX_ELEMENT_ATTRIBUTES 256

typedef struct MusterDocument MusterDocument;

/* A handle that is valid for as long as its document, and the same through moves, undo and redo. */
typedef struct MusterElement MusterElement;

/* Loading. It fails only on the disk or with MUSTER_ERROR_LIMIT: an ill-formed file is a document of bytes
 * alone, with a problem and no root. NAME is what messages call it, and may be NULL. */

MusterDocument *muster_document_new(GBytes *bytes, const char *name, GError **error);
MusterDocument *muster_document_load(GFile *file, GCancellable *cancellable, GError **error);
MusterDocument *muster_document_ref(MusterDocument *document);
void muster_document_unref(MusterDocument *document);

typedef enum {
    MUSTER_PROBLEM_EMPTY,
    MUSTER_PROBLEM_ENCODING,
    MUSTER_PROBLEM_DOCTYPE,
    MUSTER_PROBLEM_CUT_SHORT,
    MUSTER_PROBLEM_SYNTAX,
} MusterProblemKind;

typedef struct {
    MusterProblemKind kind;
    int line, column;  /* from 1 */
    const char *cause; /* translated, without the name or position */
} MusterProblem;

/* NULL if it is well-formed. The problem and the strings belong to the document. */
const MusterProblem *muster_document_problem(const MusterDocument *document);
/* The same as a MUSTER_ERROR_MALFORMED that names the file, line and cause. */
gboolean muster_document_check(const MusterDocument *document, GError **error);
const char *muster_document_name(const MusterDocument *document); /* never NULL */
const char *muster_document_encoding(const MusterDocument *document);

/* The file as it would be saved. Caller unrefs. */
GBytes *muster_document_dup_bytes(MusterDocument *document);
/* The same in UTF-8, or as it is if it cannot be decoded. Splices and diffs work on this. Caller unrefs. */
GBytes *muster_document_dup_source(MusterDocument *document);

/* Reading. Element names match in any case, and a NULL name matches every element. Attribute names are exact.
 * A NULL element gives NULL, FALSE or 0, so calls can be chained. */

MusterElement *muster_document_root(const MusterDocument *document);
MusterElement *muster_element_parent(const MusterElement *element);
MusterElement *muster_element_first(const MusterElement *parent, const char *name);
MusterElement *muster_element_last(const MusterElement *parent, const char *name);
MusterElement *muster_element_next(const MusterElement *sibling, const char *name);
MusterElement *muster_element_previous(const MusterElement *sibling, const char *name);
/* The next one in document order, at any depth, inside SCOPE; a NULL SCOPE is the whole document. */
MusterElement *muster_element_following(const MusterElement *element, const MusterElement *scope,
                                        const char *name);

#define MUSTER_FOR_EACH_CHILD(child, parent, name)                            \
    for (MusterElement * (child) = muster_element_first(parent, name); child; \
         (child) = muster_element_next(child, name))

typedef struct {
    const char *name, *value;
} MusterAttribute;

/* Constant strings are decoded UTF-8, and stay valid for as long as the document, whatever is edited. */
gboolean muster_element_is(const MusterElement *element, const char *name);
const char *muster_element_name(MusterElement *element);                       /* as the file spells it */
const char *muster_element_get(MusterElement *element, const char *attribute); /* NULL if absent */
/* In the file's order, ending in one whose name is NULL. */
const MusterAttribute *muster_element_attributes(MusterElement *element);
/* One of those, whose name is NULL past the last. It keeps no list, so it suits a pass over a whole file. */
MusterAttribute muster_element_attribute_at(MusterElement *element, int position);
/* Its own text, without that of its children, decoded and not trimmed. Caller frees. */
char *muster_element_dup_text(const MusterElement *element);
/* Its markup from start tag to end tag, in UTF-8. Caller frees. */
char *muster_element_dup_source(const MusterElement *element);
/* From 1. The first call after an edit counts the lines of the whole document. */
int muster_element_line(MusterElement *element);
/* FALSE once it, or an element around it, has been removed. */
gboolean muster_element_is_attached(const MusterElement *element);

/* Noticing changes. A revision grows with every edit, undo, redo and rollback, and never repeats. */

guint64 muster_document_revision(const MusterDocument *document);
/* Differs from an earlier reading whenever the element or anything inside it has changed. */
guint64 muster_element_revision(const MusterElement *element);

typedef enum {
    MUSTER_CHANGE_EDITED,   /* the element's attributes or text */
    MUSTER_CHANGE_ADDED,    /* to PARENT, with all that it holds. A move is a removal and an addition */
    MUSTER_CHANGE_REMOVED,  /* from PARENT */
    MUSTER_CHANGE_RELOADED, /* a splice: there is another root, or none. ELEMENT and PARENT are NULL */
} MusterChangeKind;

/* Called after each edit, and for each reversed or repeated edit once an undo, redo or rollback is complete.
 * It may read the document but not edit it. */
typedef void (*MusterChangeFunc)(MusterChangeKind kind, MusterElement *element, MusterElement *parent,
                                 gpointer data);

/* There is one listener; NULL removes it. */
void muster_document_set_listener(MusterDocument *document, MusterChangeFunc listener, gpointer data);

/* Transactions. Every edit is made inside one, and is visible at once. They nest; the outermost is one undo
 * step under its label, or none if it changed nothing. An edit that is refused fails the innermost
 * transaction: further edits do nothing, and its commit rolls it back and reports the first error. */

void muster_document_begin(MusterDocument *document, const char *label);
/* Joins the previous step if that had the same KEY and no undo, redo or save came between. */
void muster_document_begin_merging(MusterDocument *document, const char *label, const char *key);
gboolean muster_document_commit(MusterDocument *document, GError **error);
/* Ends the innermost transaction as though it had never begun. */
void muster_document_rollback(MusterDocument *document);

/* Outside any transaction. FALSE, and a NULL label, when there is no such step. */
gboolean muster_document_undo(MusterDocument *document);
gboolean muster_document_redo(MusterDocument *document);
const char *muster_document_undo_label(const MusterDocument *document);
const char *muster_document_redo_label(const MusterDocument *document);
/* Makes what has been done so far permanent, as for the first units of a new file. */
void muster_document_clear_history(MusterDocument *document);

/* Edits. Each costs in proportion to the element, not the file. Values are plain UTF-8: escaping is done
 * here, and a character that XML forbids is refused. A NULL element does nothing. */

typedef enum {
    MUSTER_PLACE_BEFORE,
    MUSTER_PLACE_AFTER,
    MUSTER_PLACE_FIRST_CHILD,
    MUSTER_PLACE_LAST_CHILD,
} MusterPlace;

/* A NULL VALUE removes the attribute. Setting the value that it has changes nothing. */
void muster_element_set(MusterElement *element, const char *attribute, const char *value);
void muster_element_set_int(MusterElement *element, const char *attribute, int value);
/* Replaces the text of an element that has no child elements. Comments stay. */
void muster_element_set_text(MusterElement *element, const char *text);
/* After NAME come attribute names and values in pairs, then NULL; a pair with a NULL value is left out.
 * Give it children by inserting into the result. NULL if refused. */
MusterElement *muster_element_insert(MusterElement *anchor, MusterPlace place, const char *name,
                                     ...) G_GNUC_NULL_TERMINATED;
/* ORIGINAL may be in any document. NULL if refused. */
MusterElement *muster_element_copy(const MusterElement *original, MusterElement *anchor, MusterPlace place);
void muster_element_move(MusterElement *element, MusterElement *anchor, MusterPlace place);
/* Text and comments beside it stay. Take its next sibling first: a removed element has none. */
void muster_element_remove(MusterElement *element);

typedef struct {
    gsize offset, length; /* what to replace, in the source as it is before any of the splices */
    const char *text;
    int line; /* for people: splicing ignores it */
} MusterSplice;

/* Applies splices that are in order and do not overlap, then reads the whole document again: it may become
 * well-formed or stop being so, and every earlier element is detached until this is undone. */
void muster_document_splice(MusterDocument *document, const MusterSplice *splices, gsize count);

/* The MusterSplices that escape each bare `&`, and each `<` or quote inside an attribute's value, as MegaMek
 * fails to; or, first, those that replace no-break spaces between the parts of a tag. Empty for a well-formed
 * document. Caller unrefs. */
GArray *muster_document_propose_mends(MusterDocument *document);

/* Saving. See safe-write.h for what it guarantees. */

typedef enum {
    MUSTER_SAVE_DEFAULT = 0,
    MUSTER_SAVE_OVERWRITE = 1 << 0, /* even if another program changed the document's file */
} MusterSaveFlags;

GFile *muster_document_file(const MusterDocument *document); /* NULL until it is loaded or saved */
/* FALSE again when undo or redo returns to what was last loaded or saved. */
gboolean muster_document_is_modified(const MusterDocument *document);
/* The source as it was last loaded or saved. Caller unrefs. */
GBytes *muster_document_dup_saved_source(MusterDocument *document);
/* Reads the file: TRUE if it is there and no longer holds what was last loaded or saved. */
gboolean muster_document_changed_on_disk(MusterDocument *document);

/* FILE becomes the document's file; NULL means the one that it has. Fails with MUSTER_ERROR_CHANGED when FILE
 * is that file, under any name, and another program has changed it. */
gboolean muster_document_save(MusterDocument *document, GFile *file, MusterSaveFlags flags, GError **error);
/* Writes the present bytes on a worker thread. Editing may go on; a second save is G_IO_ERROR_PENDING. */
void muster_document_save_async(MusterDocument *document, GFile *file, MusterSaveFlags flags,
                                GAsyncReadyCallback callback, gpointer data);
gboolean muster_document_save_finish(GAsyncResult *result, GError **error);
gboolean muster_document_is_saving(const MusterDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterDocument, muster_document_unref)

MUSTER_END_DECLS
