#include "config.h"

#include "table-file.h"

#include "engine/base/files.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>

#define LARGEST_NUMBER 9999

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

xmlDoc *table_file_read(GFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = files_read(file, TABLE_MAX_BYTES, error);
    if (!bytes)
        return NULL;
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    g_autoptr(xmlDoc) document =
        xmlCtxtReadMemory(parser, g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes), NULL, NULL,
                          XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_NOBLANKS |
                              XML_PARSE_NOCDATA | XML_PARSE_COMPACT | XML_PARSE_BIG_LINES);
    if (document && xmlDocGetRootElement(document))
        return g_steal_pointer(&document);

    const xmlError *fault = xmlCtxtGetLastError(parser);
    g_autofree char *cause =
        g_utf8_make_valid(fault && fault->message ? fault->message : _("it is empty"), -1);
    g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, _("line %d: %s"), fault ? fault->line : 1,
                g_strchomp(g_strdelimit(cause, "\n", ' ')));
    return NULL;
}

const xmlNode *table_next(const xmlNode *node, const char *name)
{
    while (node && (node->type != XML_ELEMENT_NODE || xmlStrcasecmp(node->name, BAD_CAST name) != 0))
        node = node->next;
    return node;
}

static const char *first_text(const xmlNode *node)
{
    while (node && node->type != XML_TEXT_NODE)
        node = node->next;
    return node ? (const char *)node->content : "";
}

const char *table_attribute(const xmlNode *node, const char *name)
{
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        if (xmlStrEqual(attribute->name, BAD_CAST name))
            return first_text(attribute->children);
    }
    return NULL;
}

const char *table_text(const xmlNode *node)
{
    return node ? first_text(node->children) : "";
}

GStrv table_split(const char *text, const char *separator)
{
    GStrv items = g_strsplit(text ? text : "", separator, -1);
    char **kept = items;
    for (char **item = items; *item; item++) {
        if (*g_strstrip(*item))
            *kept++ = *item;
        else
            g_free(*item);
    }
    *kept = NULL;
    return items;
}

int table_number(const char *text, int fallback)
{
    guint64 number;
    return text && g_ascii_string_to_unsigned(text, 10, 0, LARGEST_NUMBER, &number, NULL) ? (int)number
                                                                                          : fallback;
}
