/* Streams through one of an install's XML files, silently, expanding no entity and fetching nothing. */
#pragma once

#include <glib.h>
#include <libxml/xmlreader.h>

static inline void xml_stream_free_text(xmlChar *text)
{
    xmlFree(text);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlChar, xml_stream_free_text)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlTextReader, xmlFreeTextReader)

/* XML must outlive the reader, which may be NULL. */
static inline xmlTextReader *xml_stream_new(GBytes *xml)
{
    return xmlReaderForMemory(g_bytes_get_data(xml, NULL), (int)g_bytes_get_size(xml), NULL, NULL,
                              XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
}

/* Moves to the next element called NAME. FALSE at the end, or where the file stops being well-formed. */
static inline gboolean xml_stream_next(xmlTextReader *reader, const char *name)
{
    while (xmlTextReaderReadState(reader) != XML_TEXTREADER_MODE_ERROR && xmlTextReaderRead(reader) == 1) {
        if (xmlTextReaderNodeType(reader) == XML_READER_TYPE_ELEMENT &&
            xmlStrEqual(xmlTextReaderConstName(reader), BAD_CAST name))
            return TRUE;
    }
    return FALSE;
}
