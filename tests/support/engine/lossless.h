/* Guards against loss, for any code that edits a document. Each returns NULL if it holds, and otherwise what
 * went wrong, which the caller frees. */
#pragma once

#include <muster/document.h>

/* Opens ORIGINAL, edits it, and returns what would be saved. The guard unrefs the result. */
typedef GBytes *(*TestRewriteFunc)(GBytes *original, gpointer data);

/* Injects an unknown attribute, element, comment and text at every position, one kind at a time, and looks
 * for each in what REWRITE returns. ORIGINAL's encoding must be a superset of ASCII. */
char *test_find_lost_injection(GBytes *original, TestRewriteFunc rewrite, gpointer data);

/* Looks for a difference outside ALLOWED, a NULL-terminated list of attributes ("pilot@gunnery") and of
 * elements that may come, go or change as a whole ("armor"). White space between tags is not compared. */
char *test_find_stray_change(GBytes *before, GBytes *after, const char *const *allowed);

/* Compares the document's index with that of a fresh parse of its bytes. */
char *test_find_stale_index(MusterDocument *document);

/* Edits the document. It is called inside a transaction of the guard's, so it cannot undo. */
typedef void (*TestEditFunc)(MusterDocument *document, GRand *random, gpointer data);

/* Calls EDIT COUNT times, undoes it all and redoes it all, checking the bytes and the index at each step. */
char *test_find_inexact_undo(MusterDocument *document, guint32 seed, int count, TestEditFunc edit,
                             gpointer data);

/* A TestEditFunc of every kind of edit that a document has, heedless of the game. Some are refused. */
void test_edit_at_random(MusterDocument *document, GRand *random, gpointer data);
