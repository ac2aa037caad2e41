/* libxml2's verdict, streaming. With no handlers for them, it builds no tree and stores or fetches no entity.
 */
#include "config.h"

#include "reading.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

typedef struct {
    const char *at, *end;
    xmlParserCtxt *parser;
    gsize element_count;
    MusterProblem *problem;
} Verdict;

/* After a problem the parser would go on, through text that the scanner has not held to the limits. */
static int read_text(void *data, char *buffer, int size)
{
    Verdict *verdict = data;
    int length = verdict->problem->cause ? 0 : (int)MIN(size, verdict->end - verdict->at);
    memcpy(buffer, verdict->at, length);
    /* libxml2 does not count a line that ends in a carriage return alone. */
    for (char *at = buffer; (at = memchr(at, '\r', buffer + length - at)); at++) {
        if (!mul_has_prefix(verdict->at + (at - buffer), verdict->end, "\r\n"))
            *at = '\n';
    }
    verdict->at += length;
    return length;
}

static void count_element(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                          int namespace_count, const xmlChar **namespaces, int attribute_count,
                          int default_count, const xmlChar **attributes)
{
    ((Verdict *)data)->element_count++;
}

static void refuse_doctype(void *data, const xmlChar *name, const xmlChar *public_id,
                           const xmlChar *system_id)
{
    Verdict *verdict = data;
    if (!verdict->problem->cause)
        *verdict->problem = (MusterProblem){
            MUSTER_PROBLEM_DOCTYPE, xmlSAX2GetLineNumber(verdict->parser), 1,
            g_strdup(_("A unit list cannot have a DOCTYPE declaration, and MegaMek refuses one too"))};
    xmlStopParser(verdict->parser);
}

static char *describe(ParserError *error)
{
    const char *message = error->message ? error->message : "";
    switch (error->code) {
    case XML_ERR_NAME_REQUIRED:
        if (!strstr(message, "EntityRef"))
            return g_strdup(_("A name is missing here: look for a stray quote or “<”"));
        G_GNUC_FALLTHROUGH;
    case XML_ERR_ENTITYREF_NO_NAME:
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_UNDECLARED_ENTITY:
        return g_strdup(_("An ampersand (&) must be written as &amp;"));
    case XML_ERR_INVALID_CHAR:
        return g_strdup(_("There is a control character here, or another that XML forbids"));
    case XML_ERR_LT_IN_ATTRIBUTE:
        return g_strdup(_("A “<” inside a value must be written as &lt;, or a closing quote is missing"));
    case XML_ERR_SPACE_REQUIRED:
    case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
        return g_strdup(
            _("A quote inside a value must be written as &quot;, or a quote or space is missing"));
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
        return g_strdup(_("A value must stand between straight quotes (\")"));
    case XML_ERR_RESERVED_XML_NAME:
        return g_strdup(_("Nothing may come before the XML declaration, not even a blank line"));
    case XML_ERR_DOCUMENT_EMPTY:
        return g_strdup(_("This is not XML: a unit list begins with a tag such as <unit>"));
    case XML_ERR_DOCUMENT_END:
        return g_strdup(_("Something follows the tag that ends the list"));
    default:
        return g_strstrip(g_strdelimit(g_utf8_make_valid(message, -1), "\n", ' '));
    }
}

/* Lesser errors are about namespaces, which MegaMek does not heed. */
static void note_error(void *data, ParserError *error)
{
    Verdict *verdict = data;
    if (error->level != XML_ERR_FATAL || verdict->problem->cause)
        return;
    *verdict->problem = (MusterProblem){error->code == XML_ERR_TAG_NOT_FINISHED ? MUSTER_PROBLEM_CUT_SHORT
                                                                                : MUSTER_PROBLEM_SYNTAX,
                                        MAX(error->line, 1), MAX(error->int2, 1), describe(error)};
}

gboolean mul_is_well_formed(const char *text, gsize length, gsize *element_count, MusterProblem *problem)
{
    static gsize initialised;
    if (g_once_init_enter(&initialised)) {
        xmlInitParser();
        g_once_init_leave(&initialised, TRUE);
    }

    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .internalSubset = refuse_doctype,
        .startElementNs = count_element,
        .serror = note_error,
    };
    Verdict verdict = {text, text + length, .problem = problem};
    verdict.parser =
        xmlCreateIOParserCtxt(&handler, &verdict, read_text, NULL, &verdict, XML_CHAR_ENCODING_NONE);
    if (!verdict.parser)
        g_error("no memory for an XML parser");
    xmlCtxtUseOptions(verdict.parser, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
    if (xmlParseDocument(verdict.parser) != 0 && !problem->cause)
        *problem = (MusterProblem){MUSTER_PROBLEM_SYNTAX, MAX(xmlSAX2GetLineNumber(verdict.parser), 1), 1,
                                   g_strdup(_("A name or a value is too long to be read"))};
    /* After an error the handlers are off, and the parser makes a document of its own for any DOCTYPE. */
    xmlFreeDoc(verdict.parser->myDoc);
    xmlFreeParserCtxt(verdict.parser);
    *element_count = verdict.element_count;
    return !problem->cause;
}
