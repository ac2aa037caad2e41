/* Shorthand for the document tests. */
#pragma once

#include "support/support.h"

#include <muster/document.h>

static inline GBytes *bytes_of(const char *text)
{
    return g_bytes_new(text, strlen(text));
}

static inline MusterDocument *open_bytes(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    MusterDocument *document = muster_document_new(bytes, "test.mul", &error);
    g_assert_no_error(error);
    return document;
}

static inline MusterDocument *open_text(const char *text)
{
    g_autoptr(GBytes) bytes = bytes_of(text);
    return open_bytes(bytes);
}

static inline GBytes *encode(const char *text, const char *encoding)
{
    gsize size = 0;
    char *data = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
    g_assert_nonnull(data);
    return g_bytes_new_take(data, size);
}

/* The first element of that name. */
static inline MusterElement *find(MusterDocument *document, const char *name)
{
    MusterElement *root = muster_document_root(document);
    return muster_element_is(root, name) ? root : muster_element_following(root, NULL, name);
}

static inline void commit(MusterDocument *document)
{
    g_autoptr(GError) error = NULL;
    muster_document_commit(document, &error);
    g_assert_no_error(error);
}

/* One undo step. */
static inline void set(MusterDocument *document, const char *name, const char *attribute, const char *value)
{
    muster_document_begin(document, attribute);
    muster_element_set(find(document, name), attribute, value);
    commit(document);
}

static inline void assert_bytes_are(GBytes *bytes, const char *expected)
{
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_assert_cmpstr(text ? text : "", ==, expected);
}

static inline void assert_text(MusterDocument *document, const char *expected)
{
    g_autoptr(GBytes) bytes = muster_document_dup_bytes(document);
    assert_bytes_are(bytes, expected);
}

static inline void assert_file(const char *path, const char *expected)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, expected);
}

static inline MusterDocument *open_path(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    MusterDocument *document = muster_document_load(file, NULL, &error);
    g_assert_no_error(error);
    return document;
}

static inline void assert_refused(MusterDocument *document, MusterError code)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(muster_document_commit(document, &error));
    g_assert_error(error, MUSTER_ERROR, (int)code);
}

/* BEFORE, then PIECE as a format of each number below COUNT, then AFTER. Caller frees. */
static inline char *repeat(const char *before, const char *piece, int count, const char *after)
{
    GString *text = g_string_new(before);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, piece, i);
    return g_string_free(g_string_append(text, after), FALSE);
}
