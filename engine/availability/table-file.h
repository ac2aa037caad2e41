/* Reads one of the force generator's XML files whole. */
#pragma once

#include "engine/base/xml-stream.h"

#include <gio/gio.h>

#define TABLE_FOLDER "data/forcegenerator"
#define TABLE_MAX_BYTES (8 * 1024 * 1024)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* The error names the line, but not the file. Caller frees. */
xmlDoc *table_file_read(GFile *file, GError **error);

/* The first element called NAME, in any case, from NODE on among its siblings. NULL if there is none. */
const xmlNode *table_next(const xmlNode *node, const char *name);

#define TABLE_FOR_EACH(child, parent, name)                                    \
    for (const xmlNode *(child) = table_next((parent)->children, name); child; \
         (child) = table_next((child)->next, name))

/* Both are borrowed from the document. An attribute is NULL where it is absent, and text is empty. */
const char *table_attribute(const xmlNode *node, const char *name);
const char *table_text(const xmlNode *node);

/* The trimmed items of a list, without the empty ones. TEXT may be NULL. Caller frees. */
GStrv table_split(const char *text, const char *separator);
/* FALLBACK unless TEXT, which may be NULL, is a whole number from 0 to 9999. */
int table_number(const char *text, int fallback);
