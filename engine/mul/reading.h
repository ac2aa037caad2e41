/* A reading: one parse of a document's bytes, and the edits since.
 *
 * The source is a ring of spans that point at immutable text, so an edit relinks a few spans and copies only
 * the tag that it changes. Each tag is one span; the spans between tags hold text and comments, and are never
 * split inside a comment, CDATA section or processing instruction. */
#pragma once

#include "markup.h"

#include <muster/document.h>

typedef struct MulSpan {
    const char *data; /* NULL in the span that closes the ring */
    gsize length;
    struct MulSpan *previous, *next;
} MulSpan;

typedef struct MulReading MulReading;
typedef struct MulDecodedTag MulDecodedTag;

struct MusterElement {
    MulSpan open;
    MulSpan *close; /* NULL while it is self-closed */
    MusterElement *parent, *first, *last, *previous, *next;
    MulReading *reading;
    MulDecodedTag *decoded; /* on first use */
    guint64 revision;
    guint32 name_length;
    int line;
};

/* What the limits count. */
typedef struct {
    gsize elements, units;
} MulTally;

struct MulReading {
    MusterDocument *document;
    GBytes *bytes, *source; /* before any edit */
    char *encoding;
    gboolean converted;    /* the source is not the bytes themselves */
    gboolean irreversible; /* and would not convert back to them */
    MusterProblem problem; /* its cause is NULL if there is none */

    MulSpan ring;
    MusterElement *root;
    MulTally tally;
    gsize length, edits;

    GPtrArray *blocks;
    char *room;
    gsize room_length;
};

static inline MulSpan *mul_last_span(const MusterElement *element)
{
    return element->close ? element->close : (MulSpan *)&element->open;
}

/* reading.c */

/* Fails only past a limit. */
MulReading *mul_reading_new(MusterDocument *document, GBytes *bytes, GError **error);
void mul_reading_free(MulReading *reading);
/* Zeroed memory, and a copy with no NUL, that last as long as the reading. */
gpointer mul_allocate(MulReading *reading, gsize size);
const char *mul_keep(MulReading *reading, const GString *text);
MulSpan *mul_span_new(MulReading *reading, const char *data, gsize length);
/* Appends the spans from FIRST up to, but without, END. */
void mul_append_spans(GString *out, const MulSpan *first, const MulSpan *end);
/* Takes CAUSE. OFFSET is in the source. */
void mul_set_problem(MulReading *reading, MusterProblemKind kind, gsize offset, char *cause);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MulReading, mul_reading_free)

/* encoding.c */

/* Sets the encoding and the source, and a problem if the bytes are not text in that encoding. */
void mul_decode_bytes(MulReading *reading);
/* SOURCE in the reading's encoding. Caller unrefs. */
GBytes *mul_encode(const MulReading *reading, GBytes *source, GError **error);
/* Appends TEXT with a numeric reference for each character that the encoding lacks. */
void mul_append_encodable(const MulReading *reading, GString *out, const char *text, gsize length,
                          gboolean in_cdata);
/* How many bytes the encoding spends on an ASCII character. */
gsize mul_encoding_width(const MulReading *reading);

/* scanner.c */

/* Indexes TEXT, which must outlive the reading, into the empty RING, and adds to TALLY. Returns the outermost
 * element; NULL with an error past a limit, and NULL without one if the tags make no sense. */
MusterElement *mul_scan(MulReading *reading, const char *text, gsize length, MulSpan *ring, MulTally *tally,
                        GError **error);
void mul_count_element(MulTally *tally, const MusterElement *element);
gboolean mul_check_size(guint64 size, GError **error);
gboolean mul_check_depth(int depth, GError **error);
gboolean mul_check_attribute_count(gsize count, GError **error);

/* well-formed.c */

/* Asks libxml2 about UTF-8 TEXT. If it is ill-formed, fills PROBLEM, whose cause the caller frees. */
gboolean mul_is_well_formed(const char *text, gsize length, gsize *element_count, MusterProblem *problem);
